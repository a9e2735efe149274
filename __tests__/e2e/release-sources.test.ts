import { execFileSync, spawnSync } from 'node:child_process'
import { chmodSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { failing } from '../support/reports.js'
import { APP, ARTIFACT, inWorkflow, sha256 } from '../support/workflow.js'

describe('repro-artifacts', () => {
  const REPRO = { 'repro-artifacts': 'again/*' }

  test.each([
    ['pass', 'pass'],
    ['fail', 'fail'],
    ['absent', 'error'],
  ])(
    'uploads the second build after the first, and gates on a check that is %s',
    inWorkflow(async ({ action, write, portal, requests }, reproCheck, verdict) => {
      write('again/app.tgz', 'second build')
      portal.replay({}, { reproCheck, analysisMs: 300 })
      expect((await action(REPRO)).verdict).toBe(verdict)
      expect(requests('upload').map(({ query }) => query.build)).toEqual([undefined, 'repro'])
      expect(portal.versions(APP.project, APP.package)[0].reproSha256).toBe(sha256('second build'))
    }),
  )

  test(
    'uploads only a build that has changed, and judges that one',
    inWorkflow(async ({ action, write, portal, requests, faults }) => {
      write('again/app.tgz', 'second build')
      await action(REPRO)
      expect([(await action(REPRO)).verdict, requests('upload').length]).toEqual(['pass', 2])
      write('again/app.tgz', 'tampered')
      portal.replay({}, { reproCheck: 'fail' })
      faults.add({ match: { operation: 'checks' }, kind: 'stale-done' })
      expect([(await action(REPRO)).verdict, requests('upload').length]).toEqual(['fail', 3])
    }),
  )

  test.each([
    [REPRO, /dist\/app.tgz has no partner[^]*again\/other.tgz has no partner/],
    [{ 'repro-artifacts': ARTIFACT }, /is in both/],
    [{ 'repro-artifacts': ARTIFACT, bundle: 'all.zip' }, /is in both/],
  ])(
    'refuses %j before any request',
    inWorkflow(async ({ action, write, emulator }, inputs, message) => {
      write('again/other.tgz', 'second build')
      expect((await action(inputs)).error).toMatch(message)
      expect(emulator.requests).toEqual([])
    }),
  )
})

describe('bundle', () => {
  const FILES = { 'bin/tool': 'tool', 'Read me.txt': 'text', '.hidden': '', 'lib/設定.json': '{}' }
  const fill = (write, folder, files = Object.entries(FILES)) =>
    files.map(([name, text]) => write(`${folder}/${name}`, text))

  test(
    'has the same bytes in any time zone, folder and order, with any dates and modes',
    inWorkflow(async ({ action, write, requests }) => {
      fill(write, 'one')
      const first = await action({ artifacts: 'one', bundle: 'app-1.1.0.zip' }, undefined, { TZ: 'Pacific/Kiritimati' })
      const paths = fill(write, 'two/deeper', Object.entries(FILES).reverse())
      for (const path of paths) {
        chmodSync(path, 0o755)
        utimesSync(path, 86_400, 86_400)
      }
      const inputs = { artifacts: paths.join('\n'), bundle: 'app-1.1.0.zip' }
      const second = await action(inputs, undefined, { TZ: 'America/St_Johns' })
      expect(second.artifact).toMatchObject({ package: 'app.zip', upload: 'reused', sha256: first.outputs.sha256 })
      expect(requests('upload')).toHaveLength(1)
      // A change of these bytes would make every stored bundle look like another build.
      expect(first.outputs.sha256).toBe('1eb20e774def5ce1961aa60af70a9fab2cbd7078f9845d1ac8ae0b89e31b5d40')
    }),
  )

  const withUnzip = spawnSync('unzip', ['-v']).status === 0 ? test : test.skip
  withUnzip(
    'opens in another tool',
    inWorkflow(async ({ action, write, portal, workspace }) => {
      fill(write, 'one')
      await action({ artifacts: 'one/**', bundle: 'app.zip' })
      write('app.zip', portal.store.version({ ...APP, package: 'app.zip', version: 'v1.1.0' }).main.file.content)
      expect(execFileSync('unzip', ['-p', join(workspace, 'app.zip')], { encoding: 'utf8' })).toBe('texttool{}')
    }),
  )

  test(
    'packs the second build in the same way',
    inWorkflow(async ({ action, write, portal }) => {
      for (const folder of ['one', 'two']) fill(write, folder)
      const { outputs } = await action({ artifacts: 'one', 'repro-artifacts': 'two', bundle: 'app.zip' })
      expect([outputs.verdict, portal.versions(APP.project, 'app.zip')[0].reproSha256]).toEqual([
        'pass',
        outputs.sha256,
      ])
    }),
  )

  test(
    'of nothing but empty files is an error, and is the way out for files of one name',
    inWorkflow(async ({ action, write }) => {
      for (const system of ['linux', 'macos']) write(`${system}/tool`, '')
      expect((await action({ artifacts: '*/tool', bundle: 'app.zip' })).error).toContain('app.zip is empty')
      expect((await action({ artifacts: '*/tool' })).error).toMatch(/linux\/tool and macos\/tool would both.*`bundle`/)
    }),
  )
})

describe('import-from', () => {
  // The emulator fetches nothing.
  const URL = 'https://127.0.0.1/app-1.1.0.tgz'
  const importing = (address, inputs = {}) => ({ artifacts: '', 'import-from': address, ...inputs })

  test.each([
    ['https://127.0.0.1/get/My%20App+x-1.2.3.zip?download', 'url', 'My App+x.zip', '1.2.3'],
    ['pkg:npm/%40acme/cli@1.2.3', 'purl', 'acme-cli', '1.2.3'],
    ['pkg:docker/acme/server@7', 'purl', 'acme-server', '7'],
    ['pkg:pypi/tool@1.2.3?artifact=tool-1.2.3-py3-none-any.whl', 'purl', 'tool-py3-none-any.whl', '1.2.3'],
  ])(
    '%s goes to its route, under a package name without the version',
    inWorkflow(async ({ action, portal, requests }, address, kind, name, version) => {
      portal.importSources[address] = 'fetched'
      const { artifact } = await action(importing(address, { version: '{version}', 'import-max-size': '1kB' }))
      expect(artifact).toMatchObject({ verdict: 'pass', package: name, version, sha256: sha256('fetched') })
      expect([portal.imports, requests(`${kind}-import`)[0].query]).toEqual([
        [{ [kind]: address }],
        { max_size: '1000' },
      ])
    }),
  )

  test.each([
    [URL, { 'import-user': 'robot', 'import-password': 'open"sesame' }],
    [URL, { 'import-token': 'open-sesame' }],
    [URL.replace('//', '//robot:open%40sesame@'), {}],
    [`${URL}?X-Signature=open-sesame`, {}],
  ])(
    'sends credentials only in the body, and hides them when the service repeats them: %s %j',
    inWorkflow(async ({ action, portal, emulator, faults }, address, inputs) => {
      const accepted = await action(importing(address, inputs))
      const [body] = portal.imports
      expect([accepted.verdict, JSON.stringify(body).includes('sesame')]).toEqual(['pass', true])
      const error = `Cannot fetch ${Object.values(body).join(' ')}`
      faults.add({ match: { operation: 'url-import' }, kind: 'status', status: 400, body: { error } })
      const refused = await action(importing(address, inputs))

      expect(refused.error).toContain('Cannot fetch')
      expect(accepted.masks.join()).toContain('sesame')
      const shown = [accepted, refused].map(({ log, summary, result, sarif }) => [log, summary, result, sarif])
      expect(JSON.stringify([shown, emulator.requests])).not.toContain('sesame')
    }),
  )

  test.each(['same', 'other'])(
    'never takes the earlier analysis for that of a new import of %s bytes',
    inWorkflow(async ({ action, release, portal, faults }, bytes) => {
      release('v1.1.0', { content: 'same', released: false })
      portal.importSources[URL] = bytes
      portal.replay({}, { report: failing() })
      for (const operation of ['status', 'checks']) faults.add({ match: { operation }, kind: 'stale-done', times: 2 })
      expect((await action(importing(URL))).artifact).toMatchObject({ verdict: 'fail', sha256: sha256(bytes) })
    }),
  )

  test(
    'is an error when the source cannot be fetched, or the release has shipped',
    inWorkflow(async ({ action, release, portal }) => {
      portal.importSources[URL] = null
      expect((await action(importing(URL))).error).toContain('an import can be fetched')
      release('v1.2.0')
      expect((await action(importing(URL, { tag: 'v1.2.0' }))).error).toContain('`replace: true`')
    }),
  )
})
