import { furnish, WALKS } from '../../support/cli-operations-table.js'
import { WEB, words, type Bench } from '../../support/cli-operations.js'
import type { Scenario } from '../trial.js'

/** Every noun-and-verb operation of the CLI, with the arguments of its end-to-end test. */
export const OPERATIONS: Scenario[] = Object.entries(WALKS).map(([name, { args }]) => ({
  name,
  verdicts: ['done'],
  // A link and a replacement are charged, and no route lists the exports, so none is asked for twice.
  mayGiveUp: ['version download', 'version import', 'audit export'].includes(name),
  opensWith: { 'version archive': 'expired-link', 'version upload': 'reset-in-upload' }[name],
  async prepare(workflow) {
    const json = async (line: string) => JSON.parse((await workflow.cli([...words(line), '--json'])).stdout)
    const bench = { ...workflow, json } as unknown as Bench
    workflow.portal.seed({ ...WEB, version: '1.0.0', file: 'web.tgz', content: 'first build' })
    furnish(bench)
    workflow.portal.largestUserPage = 1
    // Else the status that it prints would depend on how often it has asked.
    if (name === 'audit status') workflow.portal.auditExport = { ms: 0 }
    const line = `${name} ${typeof args === 'string' ? args : await args(bench)}`
    return ({ cli }) => cli(words(line))
  },
}))
