import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { combinePolicy, overlongWaivers } from '../../src/core/gate/policy.js'
import { waiverNotes } from '../../src/core/gate/waiver-notes.js'
import { onMissingToken } from '../../src/core/options/missing-token.js'
import { readInputs } from '../../src/core/options/read.js'
import { parsePolicyFile } from '../../src/formats/policy-file.js'
import { ROOT } from '../support/bundles.js'

/** Long before the days in the samples. */
const TODAY = '2026-01-01'
const read = (path: string) => readFileSync(join(ROOT, path), 'utf8')

test.each(['docs/policy.md', 'docs/waivers.md'])('each policy in %s works as it is pasted', (path) => {
  const samples = [...read(path).matchAll(/```yaml\r?\n([^]*?)```/g)]
  expect(samples).not.toEqual([])
  for (const [, sample] of samples) {
    const policy = combinePolicy({}, parsePolicyFile(Buffer.from(sample), path))
    expect([...overlongWaivers(policy, TODAY), ...waiverNotes(policy.waivers, null, TODAY)]).toEqual([])
  }
})

test("the organization's floor is not skipped for a fork, and allows the waiver that it suggests", () => {
  const text = read('examples/organization-floor.yml')
  const given = parse(text).jobs.floor.steps.at(-1).with
  const { options } = readInputs((name) => given[name]?.toString())
  expect(onMissingToken('fork', options.onMissingToken, 'token').skip).toBe(false)
  expect(text.match(/expires:? \S+/g)).toEqual([`expires ${options.maxWaiverDays}d`])
})
