import { showsImport } from '../../src/service/admin/profile-client.js'
import { PROFILE } from '../support/cli-operations-table.js'
import { onBench, refusal } from '../support/cli-operations.js'

const ADA = 'ada@example.com'
const answer = (operation: string, status: number, body?: unknown) =>
  ({ kind: 'status', status, body, match: { operation }, times: Infinity }) as const

describe('an answer that only looks like a success or an empty list', () => {
  test.each([
    ['user list', answer('list-users', 200, { resources: [] }), 'Could not list the users'],
    [`user deactivate ${ADA}`, answer('edit-user', 200, { userName: ADA, active: true }), '`active`'],
    [`user delete ${ADA} --yes`, answer('delete-user', 204), 'shows no change'],
    ['user create bob@example.com', answer('create-user', 201, { userName: ADA }), '`userName`'],
    ['profile import profile.json', answer('import-profile', 200, { status: 'ok' }), 'does not show'],
    ['profile export', answer('export-profile', 200, { 'rl-profile': {} }), 'Could not export'],
    ['usage', { ...answer('', 200, { organization_usage: {} }), match: { path: '/usage/' } }, '`organization_usage`'],
  ])('is an error for %s', (command, fault, message) =>
    onBench(async ({ run, write, emulator }) => {
      write('profile.json', JSON.stringify(PROFILE))
      emulator.portal.addUser({ userName: ADA })
      emulator.faults.add(fault)
      expect(await run(command)).toEqual(refusal(message))
    }),
  )

  test('a list of users is an error when one leaves between two pages', () =>
    onBench(async ({ run, emulator }) => {
      const { portal } = emulator
      for (const name of ['a', 'b', 'c']) portal.addUser({ userName: `${name}@example.com` })
      portal.largestUserPage = 2
      emulator.faults.decide(({ query }) => void (query.startIndex === '3' && portal.users.shift()))
      expect(await run('user list')).toEqual(refusal('may have changed meanwhile'))
    }))
})

const OFF = { SQ1: { enabled: false } }
const INHERITED = { SQ2: { enabled: false, apply_to: ['organization'] } }

test.each([
  [{ overrides: OFF }, { overrides: { ...OFF, SQ3: {} } }, false, true],
  [{ overrides: OFF }, { overrides: { ...OFF, SQ3: {} } }, true, false],
  [{ overrides: OFF }, { overrides: { ...OFF, ...INHERITED } }, true, true],
  [{ overrides: OFF }, { overrides: { SQ1: { enabled: true } } }, false, false],
  [{ overrides: OFF }, {}, false, false],
  [{ overrides: INHERITED }, {}, false, true],
  [{ rl_scan_level: 3 }, { rl_scan_level: 5 }, false, true],
  [{ rl_scan_level: 3 }, { rl_scan_level: 5 }, true, false],
  [{ rl_scan_level: null }, { rl_scan_level: 5 }, true, true],
])("a group's import of %j, exported as %j, with replace %s, is done: %s", (sent, shown, replace, isDone) => {
  const profile = (policy: object) => ({ 'rl-profile': { configuration: { policy } } })
  expect(showsImport(profile(shown), profile(sent), 'group', replace)).toBe(isDone)
})
