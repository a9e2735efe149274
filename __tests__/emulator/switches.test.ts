import { readFileSync } from 'node:fs'
import { applyScenario, composeReport, runEmulator, startEmulator, SWITCHES } from '../../src/emulator/index.js'
import { warning } from '../support/reports.js'
import { APP, reportPath, send, sha256, start, type Harness } from './harness.js'

const seed = ({ emulator }: Harness, version: string, fields = {}) =>
  emulator.portal.seed({ ...APP, version, ...fields })
const held = ({ emulator }: Harness) => emulator.portal.versions(APP.project, APP.package)
const stored = (h: Harness, name: string) => held(h).find(({ version }) => version === name)
const replay = ({ emulator }: Harness, outcome: object) => emulator.portal.replay({}, outcome)
const status = async (h: Harness) => (await h.portal('GET', '/status/K@1')).json.analysis
const checks = async (h: Harness, version = '1') => (await h.portal('GET', `/checks/K@${version}`)).json.analysis.report
const firstCheck = async (h: Harness) => seed(h, '1') && (await checks(h)).scans['scan-version'].checks[0]
const approve = async (h: Harness) => (await h.portal('PUT', '/approve/K@1', { reason: 'Fine' })).status
const thrice = async (ask: () => Promise<unknown>) => `${await ask()} ${await ask()} ${await ask()}`

/** Version 1, with these fields, is replaced by an upload with this outcome. */
async function replaced(h: Harness, fields = {}, outcome = {}) {
  const before = seed(h, '1', fields)
  replay(h, outcome)
  await h.upload('1?replace=true', 'new')
  return { before, after: stored(h, '1') }
}

async function search({ emulator }: Harness) {
  emulator.community.seed('pkg:npm/left@1.0.0')
  const queries = ['left', 'right'].map((uuid) => ({ uuid, purl: `pkg:npm/${uuid}@1.0.0` }))
  return send('POST', `${emulator.communityUrl}/find/packages`, queries, {
    authorization: `Bearer ${emulator.communityToken}`,
  })
}

/** For each switch: something to try, and what it shows under each value, in the table's order. */
const PROBES: Record<keyof typeof SWITCHES, [(h: Harness) => Promise<unknown>, ...unknown[]]> = {
  'unknown-group': [
    async ({ portal }) => {
      const [list, state] = [await portal('GET', '/list/Acme/No'), await portal('GET', '/status/Acme/No/pkg:rl/a/b@1')]
      return `${list.status} ${state.status} ${/does not exist/.test(state.json.error)}`
    },
    ...['400 400 true', '404 404 true', '404 404 false', '404 400 true'],
  ],
  'version-limit': [
    async (h) => {
      for (let version = 0; version < 20; version++) await h.upload(`${version}`)
      return held(h).length
    },
    ...[16, 8, 20],
  ],
  'version-order': [
    async (h) => {
      for (const version of ['9', '10', '8']) await h.upload(version)
      await h.upload('9?replace=true')
      await h.upload('7')
      await h.portal('PATCH', '/edit/K@8', { release_date: '2020-01-01T00:00:00Z' })
      h.emulator.portal.changePolicy({ version: '10' })
      await h.portal('POST', '/sync/K@10')
      return (await h.portal('GET', '/list/K')).json.versions.map(({ version }) => version).join(' ')
    },
    ...['7 9 8 10', '7 8 10 9', '10 7 9 8', '10 9 8 7', '9 8 7 10', '8 7 9 10'],
  ],
  'force-evicts': [
    async (h) => {
      for (let version = 0; version < 16; version++) seed(h, `${version}`, { released: version === 0 })
      await h.upload('16?force=true')
      return held(h)[0].version
    },
    ...['1', '0'],
  ],
  'release-date-releases': [
    async (h) => {
      await h.upload('1?release_date=2020-01-01T00:00:00Z')
      await h.upload('2')
      await h.portal('PATCH', '/edit/K@2', { release_date: '2020-01-01T00:00:00Z' })
      return held(h).filter(({ released }) => released).length
    },
    ...[0, 1, 2],
  ],
  'forbidden-pairs': [async (h) => (await h.upload('1?force=true&replace=true')).status, 400, 201],
  'replace-new-version': [async (h) => (await h.upload('1?replace=true')).status, 201, 400, 404],
  'repro-without-version': [async (h) => (await h.upload('1?build=repro')).status, 404, 400],
  'broken-upload': [
    async (h) => {
      h.emulator.faults.add({ kind: 'status', status: 502 })
      h.emulator.faults.add({ kind: 'reset' })
      await h.upload('1')
      await expect(h.upload('2')).rejects.toThrow()
      h.clock.now += 60_000
      return held(h)
        .map(({ state }) => state)
        .join(' ')
    },
    ...['', 'ERROR ERROR', 'SECURING SECURING', 'DONE DONE'],
  ],
  descendants: [
    async (h) => {
      seed(h, '1', { repro: {} })
      const withRepro = await h.upload('1?replace=true')
      for (const version of ['2', '3']) seed(h, version)
      return `${withRepro.status} ${(await h.upload('2?replace=true')).status}`
    },
    ...['201 201', '400 201', '201 400'],
  ],
  'descendants-block': [
    async (h) => seed(h, '1') && seed(h, '2', { diffWith: '1' }) && (await h.portal('DELETE', '/delete/K@1')).status,
    ...[204, 400],
  ],
  'diff-after-delete': [
    async (h) => {
      seed(h, '1')
      seed(h, '2', { diffWith: '1' })
      await h.portal('DELETE', '/delete/K@1')
      return (await h.portal('GET', reportPath('rl-diff', '2'))).status
    },
    ...[200, 404],
  ],
  'replace-approval': [
    async (h) => (await replaced(h, { approval: 'Approved' })).after?.approval,
    'Undetermined',
    'Approved',
  ],
  'replace-released': [async (h) => (await replaced(h, { released: true })).after?.released, true, false],
  'replace-repro': [
    async (h) => (await replaced(h, { repro: { content: 'b' } })).after?.reproSha256,
    sha256('b'),
    null,
  ],
  'replace-diff': [async (h) => seed(h, '0') && (await replaced(h, { diffWith: '0' })).after?.diffWith, null, '0'],
  'replace-id': [(h) => replaced(h).then(({ before, after }) => before.id === after?.id), true, false],
  'diff-with-self': [async (h) => seed(h, '1') && (await h.upload('1?replace=true&diff_with=1')).status, 400, 201],
  'diff-with-unfinished': [
    async (h) => {
      seed(h, '0', { ageMs: -1000 })
      await h.upload('1?diff_with=0')
      return stored(h, '1') && `${stored(h, '1')?.state} ${stored(h, '1')?.diffWith}`
    },
    ...['DONE 0', undefined, 'SECURING 0', 'DONE null'],
  ],
  'default-diff': [
    async (h) => seed(h, '1', { released: true }) && seed(h, '2') && (await h.upload('3')) && stored(h, '3')?.diffWith,
    ...[null, '2', '1'],
  ],
  'diff-reference': [
    async (h) => {
      const { id } = seed(h, '0')
      seed(h, '1', { diffWith: '0' })
      return [id, '0'].indexOf((await checks(h)).scans['scan-version'].checks[1].reference)
    },
    ...[0, 1, -1],
  ],
  'failed-import': [
    async (h) => {
      const url = `${h.emulator.storageUrl}/gone.zip`
      h.emulator.portal.importSources[url] = null
      return (await h.portal('POST', '/url-import/K@1', { url })).status
    },
    ...[201, 400],
  ],
  'stale-status': [
    async (h) => (await replaced(h, {}, { analysisMs: 1000 })) && thrice(async () => (await status(h)).status),
    ...['SECURING SECURING SECURING', 'DONE DONE SECURING', 'DONE DONE DONE'],
  ],
  'stale-results': [
    async (h) =>
      (await replaced(h, {}, { analysisMs: 1000 })) &&
      thrice(async () => (await h.portal('GET', '/checks/K@1')).status),
    ...['202 202 202', '200 200 202', '200 200 200'],
  ],
  timestamps: [
    async (h) => (await h.upload('1')) && (await status(h)).timestamp,
    '2026-03-01T00:00:00.000000Z',
    '2026-03-01T00:00:00+0000',
  ],
  'running-states': [
    async (h) => (await replaced(h, {}, { analysisMs: 1000 })) && (await status(h)).status,
    'SECURING',
    'QUEUED',
  ],
  'unfinished-report': [
    async (h) =>
      (await replaced(h, { content: 'old' }, { failed: true })) && (await status(h)).report?.info.file.hashes.at(-1)[1],
    ...[undefined, sha256('old'), sha256('new')],
  ],
  'results-after-done': [
    async (h) =>
      (await h.upload('1')) && thrice(async () => (await h.portal('GET', reportPath('rl-json', '1'))).status),
    ...['200 200 200', '202 202 200'],
  ],
  'results-after-error': [
    async (h) => {
      await replaced(h, {}, { failed: true })
      const { status, json } = await h.portal('GET', '/checks/K@1')
      return `${status} ${json.analysis?.report?.info.summary.scan_status}`
    },
    ...['202 undefined', '404 undefined', '200 undefined', '200 pass'],
  ],
  'rescan-after-error': [
    async (h) => seed(h, '1', { failed: true }) && (await h.portal('POST', '/sync/K@1')).status,
    202,
    200,
  ],
  'missing-repro': [async (h) => seed(h, '1') && (await h.portal('GET', '/status/K@1?build=repro')).status, 404, 400],
  'check-words': [async (h) => (await firstCheck(h)).status, 'pass', 'PASS', 'passed'],
  'label-words': [async (h) => (await firstCheck(h)).label.split(':')[1], 'PASS', 'OK'],
  'quality-words': [
    async (h) => seed(h, '1') && (await status(h)).report.info.statistics.quality.status,
    'pass',
    'GO',
    undefined,
  ],
  'scan-warning': [
    async (h) => {
      seed(h, '1', { report: warning() })
      seed(h, '2', { report: composeReport(), diffWith: '1', diffCheck: 'warning' })
      return `${(await checks(h)).info.summary.scan_status} ${(await checks(h, '2')).info.summary.scan_status}`
    },
    ...['pass warning', 'warning warning', 'pass pass'],
  ],
  'auto-approval': [
    async (h) => {
      await h.upload('1')
      const { approval_status, approval_information } = (await h.portal('GET', '/list/K@1')).json
      return `${approval_status} ${approval_information?.user} ${seed(h, '2', { scanStatus: 'fail' }).approval}`
    },
    ...['Undetermined undefined Undetermined', 'ApprovedAutomatically null Undetermined', 'Approved null Undetermined'],
  ],
  'approve-automatic': [
    async (h) => {
      h.emulator.switches['auto-approval'] = 'ApprovedAutomatically'
      return (await h.upload('1')) && approve(h)
    },
    ...[400, 200],
  ],
  'approve-unfinished': [async (h) => seed(h, '1', { ageMs: -1000 }) && approve(h), 400, 200],
  'spent-quota': [
    async (h) => {
      h.emulator.community.quota.allowed = 0
      return (await search(h)).status
    },
    ...[402, 429],
  ],
  'community-wrapper': [async (h) => 'community' in (await search(h)).json, true, false],
  'community-metadata': [
    async ({ emulator: { community, communityUrl, communityToken } }) => {
      community.seed('pkg:npm/left@1.0.0')
      const headers = { authorization: `Bearer ${communityToken}` }
      return (
        'metadata' in
        (await send('GET', `${communityUrl}/report/version/pkg:npm/left@1.0.0`, undefined, headers)).json.community
      )
    },
    ...[false, true],
  ],
  'search-answers': [
    (h) => search(h).then(({ json: { community } }) => `${community.packages.length} ${community.errors?.length}`),
    ...['1 1', '2 1', '1 undefined'],
  ],
}

test.each(Object.entries(SWITCHES))('each value of %s has its effect', async (name, { values }) => {
  const [probe, ...expected] = PROBES[name]
  const seen: unknown[] = []
  for (const value of values) seen.push(await probe(await start({ switches: { [name]: value } })))
  expect(seen).toEqual(expected)
})

test('the manual lists every switch with its values', () => {
  const rows = readFileSync(new URL('../../docs/emulator.md', import.meta.url), 'utf8').split('\n')
  for (const [name, { values }] of Object.entries(SWITCHES)) {
    const [, , answers = ''] = rows.find((row) => row.startsWith(`| \`${name}\` `))?.split('|') ?? []
    const listed = [...answers.matchAll(/\*\*`(.+?)`\*\*/g)].map(([, value]) => value)
    expect({ name, values: listed }).toEqual({ name, values })
  }
})

test('the older options and properties set their switches', async () => {
  const { emulator } = await start({ diffReference: 'name' })
  emulator.portal.descendantsBlockDelete = true
  emulator.community.quotaStatus = 429
  applyScenario(emulator, { switches: { 'missing-repro': 400 } })
  expect(emulator.switches).toMatchObject({
    'diff-reference': 'name',
    'descendants-block': 'replace-and-delete',
    'spent-quota': '429',
    'missing-repro': '400',
  })
})

test('a wrong name or value is refused, with the right ones', async () => {
  await expect(startEmulator({ switches: { order: 'name' } })).rejects.toThrow(/no switch "order".*version-order/)
  const run = (pair: string) => runEmulator({ switches: [pair] }, () => {}, AbortSignal.abort())
  await expect(run('missing-repro=500')).rejects.toThrow('Its values are 404, 400.')
  await expect(run('missing-repro')).rejects.toThrow('cannot be ""')
})
