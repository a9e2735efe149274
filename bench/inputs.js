// Generated reports and policies of any size.
import { statSync, writeFileSync } from 'node:fs'
import { emulation } from './rig.js'

const advisoryOf = (index) => `CVE-2030-${10_000 + index}`

export function componentOf(index, isFlawed) {
  return {
    path: `node_modules/library-${index}/package.json`,
    purl: `pkg:npm/library-${index}@1.0.0`,
    advisories: isFlawed ? [{ id: advisoryOf(index) }] : [],
  }
}

/** Indented, as the service writes it. Gives its size. */
export function writeReport(path, components) {
  writeFileSync(path, JSON.stringify(emulation.composeReport({ components }), null, 2))
  return statSync(path).size
}

export function findingsReport(path, count) {
  return writeReport(
    path,
    Array.from({ length: count }, (_, index) => componentOf(index, true)),
  )
}

/** Each waiver covers one finding of `findingsReport`: by package URL, path and advisory in turn. */
export function policyOf(count) {
  const ways = [
    (index) => `purl: pkg:npm/library-${index}@1.0.0`,
    (index) => `path: '**/library-${index}/*.json'`,
    (index) => `advisory: ${advisoryOf(index)}`,
  ]
  const waiverOf = (_, at) => `  - ${ways[at % 3](at * 4)}\n    reason: It is never loaded.\n    expires: 2099-12-31\n`
  return `waivers:\n${Array.from({ length: count }, waiverOf).join('')}`
}
