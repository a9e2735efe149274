import { createHash } from 'node:crypto'
import { composeReport } from '../../src/emulator/index.js'
import { onBench, refusal, WEB } from '../support/cli-operations.js'
import { HAS_SIGNALS } from '../support/signals.js'
import { until } from '../support/until.js'

const isWrite = ({ method }) => method !== 'GET'
const sha256 = (text) => createHash('sha256').update(text).digest('hex')

describe('refused before any request', () => {
  test.each([
    ['project delete shop', '--yes'],
    ['package delete shop/web', '--yes'],
    ['version delete shop/web@1.0.0', '--yes'],
    ['user delete ada@example.com', '--yes'],
    ["project delete '' --yes", 'is empty'],
    ["project delete shop --yes --group ''", '--group is required'],
    ['package delete shop --yes', 'not of that form'],
    ['package delete shop/ --yes', 'package name that is empty'],
    ['package delete shop/.. --yes', 'not a name'],
    ['version delete shop/web --yes', 'not of that form'],
    ['version delete shop/web@ --yes', 'version name that is empty'],
    ['package delete shop/web 1.0.0 --yes', 'too many arguments'],
    ["user delete '' --yes", 'neither an id'],
    [`project create ${'n'.repeat(201)}`, 'longer than 200'],
    [`project create new --description ${'d'.repeat(501)}`, 'longer than 500'],
    [`version approve shop/web@1.0.0 --reason ${'r'.repeat(501)}`, 'longer than 500'],
    ['version approve shop/web@1.0.0', '--reason is required'],
    ['version edit shop/web@1.0.0', 'nothing to change'],
    ['version edit shop/web@1.0.0 --license Nope --platform Amiga', /--license is not.*\n--platform is not/],
    ['version upload shop/web@2 missing.tgz', 'Could not read missing.tgz (ENOENT)'],
    ['version upload shop/web@2 .', 'not a regular file'],
    ['version upload shop/web@2 x --force --replace', '--force together with --replace'],
    ['version upload shop/web@2 x --repro --diff-with 1.0.0', '--diff-with together with --repro'],
    [`version import shop/web@2 pkg:npm/${'a'.repeat(4096)}@1`, 'longer than 4096'],
    ['version import shop/web@2 pkg:npm/a@1 --import-user ada', 'go together'],
    ['version report shop/web@1.0.0 xml', 'no report "xml"'],
    ['version download shop/web@1.0.0 --output .', 'not the path of a regular file'],
    ["profile import profile.json --group ''", 'No group is set'],
    ['audit export --since 400d', 'more than 365 days ago'],
    ['audit export --since 1d --filter action=a --filter action=b', 'one --filter for each field'],
    ['community search pkg:npm/a --limit 101', 'from 1 to 100'],
    ['community search pkg:npm/a@1 --pattern 1.*', 'without a version'],
    ['community package pkg:maven/a/b --range [1,2)', 'Maven has no --range'],
    ['project list --token abcd', 'unknown option'],
    ['project lst', 'Did you mean list?'],
    ['project', 'Usage:'],
  ])('case %#', (line, message) =>
    onBench(async ({ run, emulator }) => {
      expect(await run(line)).toEqual(refusal(message))
      expect(emulator.requests).toEqual([])
    }),
  )
})

describe('a write whose reply is lost', () => {
  const WRITES = [
    'project create store',
    'project edit shop --name store',
    'project delete shop --yes',
    'package create shop/api',
    'package edit shop/web --name site',
    'package delete shop/web --yes',
    'version upload shop/web@2.0.0 web.tgz',
    'version upload shop/web@1.0.0 web.tgz --replace',
    'version upload shop/web@1.0.0 web.tgz --repro',
    'version import shop/web@2.0.0 pkg:npm/web@2.0.0',
    'version approve shop/web@1.0.0 --reason ok',
    'version delete shop/web@1.0.0 --yes',
    'user create new@example.com',
  ]

  test.each(WRITES)('is not sent again if it was stored: %s', (line) =>
    onBench(async ({ run, emulator, write, writes }) => {
      write('web.tgz', 'second build')
      emulator.faults.add({ kind: 'lost-reply', match: isWrite })
      expect(await run(line)).toMatchObject({ code: 0 })
      expect(writes()).toHaveLength(1)
    }),
  )

  test.each(WRITES.filter((line) => !line.includes('--replace')))('is sent again if it was not: %s', (line) =>
    onBench(async ({ run, emulator, write, writes }) => {
      write('web.tgz', 'second build')
      emulator.faults.add({ kind: 'status', status: 502, match: isWrite })
      expect(await run(line)).toMatchObject({ code: 0 })
      expect(writes()).toHaveLength(2)
    }),
  )

  test.each([
    ['project create shop', '(409)'],
    ['version upload shop/web@1.0.0 web.tgz', '(409)'],
    ['version upload shop/web@1.0.0 web.tgz --replace', 'does not show whether'],
    ['audit export --since 1d', 'not sent twice'],
  ])('is never taken for a success on the strength of what was there before: %s', (line, message) =>
    onBench(async ({ run, emulator, write, versions }) => {
      write('web.tgz', 'second build')
      emulator.faults.add({ kind: 'status', status: 502, match: isWrite })
      expect(await run(line)).toEqual(refusal(message))
      expect(versions()).toMatchObject([{ sha256: sha256('first build') }])
    }),
  )
})

describe('after a replace with malware', () => {
  const replace = async ({ json, emulator, write }) => {
    write('web.tgz', 'second build')
    emulator.portal.replay({}, { report: composeReport({ malware: [{ path: 'evil.js' }] }), analysisMs: 1500 })
    return json('version upload shop/web@1.0.0 web.tgz --replace')
  }

  test.each(['checks', 'status', 'checks status'])(
    "`version checks` gives the new file's verdict when the %s lag",
    (lagging) =>
      onBench(async (bench) => {
        await replace(bench)
        for (const operation of lagging.split(' '))
          bench.emulator.faults.add({ kind: 'stale-done', match: { operation } })
        expect(await bench.run('version checks shop/web@1.0.0 --wait')).toMatchObject({ code: 1 })
      }),
  )

  test('`--sha256` pins the verdict to one file', () =>
    onBench(async (bench) => {
      const { sha256: hash } = await replace(bench)
      bench.emulator.faults.add({ kind: 'stale-done', match: { operation: 'status' }, times: 3 })
      bench.emulator.faults.add({ kind: 'stale-done', match: { operation: 'checks' } })
      expect(await bench.run(`version checks shop/web@1.0.0 --wait --sha256 ${hash}`)).toMatchObject({ code: 1 })
      const old = await bench.run(`version checks shop/web@1.0.0 --sha256 ${sha256('first build')}`)
      expect(old).toEqual(refusal('other bytes'))
    }))
})

describe('a download', () => {
  test('is paid for once, and not at all when the file is there', () =>
    onBench(async ({ run, json, emulator, read }) => {
      emulator.faults.add({ kind: 'cut-off', cleanly: true, match: { origin: 'storage' } })
      expect(await run('version download shop/web@1.0.0')).toMatchObject({
        code: 0,
        stderr: expect.stringContaining('costs its size in download capacity'),
      })
      expect(read('web.tgz')).toBe('first build')
      expect(await json('version download shop/web@1.0.0')).toMatchObject({ downloaded: false })
      expect(emulator.portal.usage.downloaded).toBe('first build'.length)
    }))

  test('with another hash leaves the earlier file as it was', () =>
    onBench(async ({ run, emulator, write, read, files }) => {
      emulator.portal.seed({ ...WEB, version: '2.0.0', content: 'swapped', sha256: sha256('genuine') })
      write('out.tgz', 'earlier')
      expect(await run('version download shop/web@2.0.0 --output out.tgz')).toEqual(refusal(`not ${sha256('genuine')}`))
      expect([files(), read('out.tgz')]).toEqual([['out.tgz'], 'earlier'])
    }))

  test('under the name that the service gives neither overwrites nor leaves the folder', () =>
    onBench(async ({ run, json, emulator, write, read, files }) => {
      write('web.tgz', 'my own work')
      expect(await run('version download shop/web@1.0.0')).toEqual(refusal('exists, with other content'))
      emulator.portal.seed({ ...WEB, version: '2.0.0', file: '../nested/app.zip' })
      await json('version download shop/web@2.0.0')
      expect([files(), read('web.tgz')]).toEqual([['app.zip', 'web.tgz'], 'my own work'])
    }))

  test('does not ask for a second link when the first is lost', () =>
    onBench(async ({ run, emulator }) => {
      emulator.faults.add({ kind: 'lost-reply', match: ({ query }) => query.download === 'true' })
      expect(await run('version download shop/web@1.0.0')).toEqual(refusal('may have been charged'))
      expect(emulator.storage.links).toHaveLength(1)
    }))

  const testWithSignals = HAS_SIGNALS ? test : test.skip
  testWithSignals('that is cancelled exits 2 and leaves no file', () =>
    onBench(async ({ start, emulator, files }) => {
      emulator.faults.add({ kind: 'stall', midBody: true, match: { origin: 'storage' } })
      const { child, finished } = start('version archive shop/web@1.0.0')
      await until(() => files().length > 0 || child.exitCode !== null)
      child.kill('SIGINT')
      expect(await finished).toEqual(refusal('cancelled'))
      expect(files()).toEqual([])
    }),
  )
})

describe('results', () => {
  test('only the verdict fail exits 1', () =>
    onBench(async ({ run, emulator }) => {
      emulator.portal.seed({ ...WEB, version: 'bad', report: composeReport({ malware: [{ path: 'a.js' }] }) })
      emulator.portal.seed({ ...WEB, version: 'odd', scanStatus: 'perhaps' })
      emulator.portal.seed({ ...WEB, version: 'broken', failed: true })
      emulator.portal.seed({ ...WEB, version: 'busy', ageMs: -600_000 })
      expect(await run('version checks shop/web@bad')).toMatchObject({
        code: 1,
        stdout: expect.stringMatching(/malware +fail/),
      })
      expect(await run('version status shop/web@bad')).toMatchObject({ code: 0 })
      expect(await run('version checks shop/web@odd')).toEqual(refusal('"perhaps", which is unknown'))
      expect(await run('version checks shop/web@broken --wait')).toEqual(refusal('ended in ERROR'))
      expect(await run('version checks shop/web@busy')).toEqual(refusal('no result yet'))
      expect(await run('version checks shop/web@busy --wait --timeout 1s')).toEqual(refusal('did not finish in 1s'))
    }))

  test.each(['status shop/web@2', 'checks shop/web@2', 'report shop/web@2 spdx'])('--wait waits: %s', (line) =>
    onBench(async ({ run, emulator, versions }) => {
      emulator.portal.seed({ ...WEB, version: '2', ageMs: -2000 })
      expect(await run(`version ${line} --wait`)).toMatchObject({ code: 0 })
      expect(versions()[1].state).toBe('DONE')
    }),
  )

  test('the message that stands in for a report is not saved as one', () =>
    onBench(async ({ run, emulator, files }) => {
      emulator.portal.seed({ ...WEB, version: 'busy', ageMs: -600_000 })
      expect(await run('version report shop/web@busy sarif')).toEqual(refusal('no result yet'))
      expect(files()).toEqual([])
    }))
})

describe('output', () => {
  test('text from the service stays text', () =>
    onBench(async ({ run, emulator }) => {
      const description = 'a\n::error::forged ##[error]forged'
      emulator.portal.store.projects[0].description = description
      const [table, json] = [await run('project show shop'), await run('project show shop --json')]
      expect(table.stdout).toContain('forged')
      expect(table.stdout + json.stdout).not.toMatch(/^\s*::|##\[/m)
      expect(JSON.parse(json.stdout).description).toBe(description)
    }))

  test('a token that the service echoes is masked', () =>
    onBench(async ({ run, emulator }) => {
      emulator.faults.add({ kind: 'status', status: 401, body: { error: `Bad token ${emulator.token}` } })
      expect(await run('project list')).toEqual(refusal('Bad token ***'))
    }))

  test("an import's credentials reach the service, and not the log", () =>
    onBench(async ({ run, emulator }) => {
      const url = `${emulator.storageUrl}/web.tgz?sig=signed-part`
      const result = await run(`version import shop/web@2 ${url} --import-user ada --debug`, {
        ARTIFACT_GATE_IMPORT_PASSWORD: 'hunter22',
      })
      expect(emulator.portal.imports).toEqual([{ url, 'auth-user': 'ada', 'auth-pass': 'hunter22' }])
      expect(result.stdout + result.stderr).not.toContain('signed-part')
    }))

  test('debug lines are off unless asked for, and never on standard output', () =>
    onBench(async ({ run }) => {
      const plain = await run('project list')
      const verbose = { ...plain, stderr: expect.stringMatching(/^debug: GET/) }
      expect(plain.stderr).toBe('')
      expect(await run('project list --debug')).toEqual(verbose)
      expect(await run('project list', { RUNNER_DEBUG: '1' })).toEqual(verbose)
    }))

  test('a reader that has left is no error', () =>
    onBench(async ({ start }) => {
      const { child, finished } = start('project list')
      child.stdout.destroy()
      expect(await finished).toEqual({ code: 0, stdout: '', stderr: '' })
    }))

  test('a flag wins over the environment, and the token has a second variable', () =>
    onBench(async ({ json, emulator }) => {
      const env = {
        ARTIFACT_GATE_GROUP: 'Other',
        RLPORTAL_ACCESS_TOKEN: '',
        ARTIFACT_GATE_TOKEN: `${emulator.token}\n`,
      }
      expect(await json('project list --group Platform', env)).toMatchObject([{ name: 'shop' }])
    }))
})
