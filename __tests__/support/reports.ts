import { composeReport } from '../../src/emulator/index.js'

export const CRITICAL = { id: 'CVE-2030-1000', score: 9.8, flags: ['EXISTS', 'FIXABLE'] }
export const MEDIUM = { id: 'CVE-2030-2000', score: 5.3, flags: ['FIXABLE'] }

/** An installed npm package with these advisories. */
export const library = (name: string, version: string, ...advisories: object[]) => ({
  path: `package/node_modules/${name}/package.json`,
  purl: `pkg:npm/${name}@${version}`,
  advisories,
})

export const reportOf = (...components: object[]) => composeReport({ components })

export const failing = () => reportOf(library('left', '1.0.0', CRITICAL))
export const warning = () => reportOf(library('left', '1.0.0', MEDIUM))

export const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10)
