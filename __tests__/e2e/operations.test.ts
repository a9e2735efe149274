import { OPERATIONS } from '../../src/cli/operations/index.js'
import { furnish, WALKS } from '../support/cli-operations-table.js'
import { onBench, refusal, type Bench } from '../support/cli-operations.js'

test('the table has a row for every operation, and for nothing else', () => {
  expect(Object.keys(WALKS).sort()).toEqual(OPERATIONS.map(({ name }) => name).sort())
})

describe.each(Object.entries(WALKS))('%s', (name, { args, shows, check, refused }) => {
  const walk = (use: (line: string, bench: Bench) => Promise<void>) => () =>
    onBench(async (bench) => {
      furnish(bench)
      await use(`${name} ${typeof args === 'string' ? args : await args(bench)}`, bench)
    })

  test(
    'prints for a reader',
    walk(async (line, { run }) => {
      expect(await run(line)).toMatchObject({ code: 0, stdout: expect.stringMatching(shows) })
    }),
  )

  test(
    'does its work, and prints only JSON with --json',
    walk(async (line, bench) => check(await bench.json(line), bench)),
  )

  test(
    'explains a refusal, and leaves nothing behind',
    walk(async (line, { run, emulator, files }) => {
      const before = [files(), emulator.portal.projects()]
      const requests = emulator.requests.length
      const command = refused.args === undefined ? line : `${name} ${refused.args}`
      expect(await run(`${command} --json`, refused.env)).toEqual(refusal(refused.says))
      expect(emulator.requests.length).toBeGreaterThan(requests)
      expect([files(), emulator.portal.projects()]).toEqual(before)
    }),
  )
})
