import { linkSync, symlinkSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { tagPush } from '../support/events.js'
import { failing, library, MEDIUM, reportOf } from '../support/reports.js'
import { ARTIFACT, inWorkflow, type Workflow } from '../support/workflow.js'

const cyclone = (purl: string) => ({ bomFormat: 'CycloneDX', components: [{ purl }] })
const DEPENDENCIES = { command: 'dependencies', artifacts: '' }

test(
  '`artifacts` is read in every ordinary spelling of a list',
  inWorkflow(async ({ action, write }) => {
    for (const name of ['a.exe', 'b.deb', 'c,d.zip', 'e.zip', 'f.zip', 'g.zip', 'g.map', 'h.zip'])
      write(`out/${name}`, name)
    write('i.zip', 'i')
    write('i/other.zip', 'not asked for')
    const artifacts = [
      'out/*.{exe,deb}',
      'out/c,d.zip',
      '- "out/e.zip" # why',
      'out/f.zip, out/g.*',
      "- '!out/*.map'",
      '- cli = "out/h.zip"',
      '["i.zip"]',
    ].join('\n')
    const { result, error } = await action({ artifacts, 'dry-run': true })
    const packages = result.artifacts.map((artifact) => artifact.package).join(' ')
    expect([error, packages]).toEqual(['', 'i.zip a.exe b.deb c,d.zip e.zip f.zip g.zip cli'])
  }),
)

test(
  'each item that matches nothing, and each match that cannot be read, is named before any request',
  inWorkflow(async ({ action, workspace, emulator }) => {
    symlinkSync('gone', join(workspace, 'dist/lib.tgz'))
    const lines = ['dist/*.tgz, typo.zip', `${ARTIFACT} other.zip`, '$OUT/app.zip']
    const { error } = await action({ artifacts: lines.join('\n'), 'repro-artifacts': '[]' })
    expect(error.split('\n').slice(1, 6)).toEqual([
      '- `artifacts` matches no file with "typo.zip".',
      expect.stringMatching(/other.zip"\. Give one path or glob on each line/),
      expect.stringContaining('variables are not expanded'),
      expect.stringContaining('dist/lib.tgz is a link that leads nowhere'),
      expect.stringContaining('`repro-artifacts` matches no file with "[]", which leaves everything out.'),
    ])
    expect(emulator.requests).toEqual([])
  }),
)

test(
  'every line of `sbom` counts',
  inWorkflow(async ({ action, write, emulator }) => {
    emulator.community.seed('pkg:npm/a@1.0.0', { purl: 'pkg:npm/b@1.0.0', malware: true })
    for (const name of ['a', 'b']) write(`${name}.json`, cyclone(`pkg:npm/${name}@1.0.0`))
    expect((await action({ ...DEPENDENCIES, sbom: 'a.json\nb.json' })).verdict).toBe('fail')
    expect((await action({ ...DEPENDENCIES, sbom: 'a.json\nb.jsno' })).error).toContain('no file with "b.jsno"')
  }),
)

test(
  'a line of `from` that gives no report is an error, unless its file lies beside one',
  inWorkflow(async ({ action, write }) => {
    write('a/report.json', reportOf())
    for (const folder of ['a', 'b']) write(`${folder}/sbom.json`, cyclone('pkg:npm/a@1.0.0'))
    const evaluate = (from: string) => action({ command: 'evaluate', artifacts: '', from })
    expect((await evaluate('a\nb')).error).toContain('no full, checks or diff report with "b"')
    expect(await evaluate('a/report.json\na/sbom.json')).toMatchObject({
      verdict: 'pass',
      notes: expect.stringContaining('with "a/sbom.json"'),
    })
  }),
)

test(
  'a token with quotes and `Bearer` opens the Portal, and stays masked',
  inWorkflow(async ({ action, cli, emulator }) => {
    const token = `"Bearer ${emulator.token}"`
    expect(await action({ token })).toMatchObject({ verdict: 'pass', masks: expect.arrayContaining([emulator.token]) })
    const edit = ['version', 'edit', 'app/app.tgz@v1.1.0', '--product', 'Shop', '--license', 'Unicode-3.0']
    expect(await cli(edit, { RLPORTAL_ACCESS_TOKEN: token })).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('`license` is left out'),
    })
  }),
)

test.each([
  ['sbom', 'baseline-sbom', DEPENDENCIES, cyclone('pkg:npm/a@1.0.0')],
  ['from', 'baseline-from', { command: 'evaluate', artifacts: '' }, failing()],
  ['artifacts', 'repro-artifacts', {}, 'build'],
])(
  'no file of `%s` is its own counterpart in `%s`, by any path',
  inWorkflow(async ({ action, write, workspace, emulator }, input, other, inputs, content) => {
    const file = write('new/a.json', content)
    symlinkSync('new', join(workspace, 'soft'))
    linkSync(file, join(workspace, 'hard.json'))
    const { error } = await action({ ...inputs, [input]: './new/../new/a.json', [other]: '**/*.json' })
    for (const alias of ['', ' (as soft/a.json)', ' (as hard.json)'])
      expect(error).toContain(`new/a.json is in both \`${input}\` and \`${other}\`${alias}, and cannot be compared`)
    expect(emulator.requests).toEqual([])
  }),
)

test(
  'with a checkout below the workspace, places and the policy file are those of the repository',
  inWorkflow(async ({ action, write, portal, github, emulator, openPull }) => {
    const policy = 'fail-on: warning\n'
    write('src/.git/config', `[remote "origin"]\n\turl = ${emulator.githubServerUrl}/${emulator.repository}\n`)
    write('src/.git/HEAD', 'ref: refs/heads/main\n')
    write('src/gate.yml', policy)
    for (const name of ['api', 'web']) write(`src/${name}/package.json`, { dependencies: { left: '1.0.0' } })
    const artifacts = write('src/web/app.tgz', 'build')
    portal.replay({}, { report: reportOf(library('left', '1.0.0', MEDIUM)) })
    const events = [tagPush('v1.1.0'), openPull()]
    for (const ref of ['main', events[0].sha]) github.setFile(ref, 'gate.yml', policy)
    for (const event of events) {
      for (const file of ['gate.yml', 'src/gate.yml']) {
        const { error, verdict, artifact } = await action({ artifacts, 'policy-file': file }, event)
        expect([error, verdict, artifact.findings[0].location?.file]).toEqual(['', 'fail', 'web/package.json'])
      }
    }
  }),
)

describe('a file that is touched while the service takes it', () => {
  const UPLOADS = {
    scan: ({ action }: Workflow) => action().then(({ error }) => error),
    bundle: ({ action }: Workflow) => action({ bundle: 'all.zip' }).then(({ error }) => error),
    'version upload': ({ cli }: Workflow) =>
      cli(['version', 'upload', 'app/app.tgz@1.0.0', ARTIFACT]).then(({ code, stderr }) => (code === 0 ? '' : stderr)),
  }

  test.each([
    ['scan', 'other build', /changed while it was being sent/],
    ['bundle', 'other build', /changed while it was being sent/],
    ['version upload', 'other build', /changed while it was being sent/],
    ['scan', 'first build', /^$/],
  ] as const)(
    'in a %s, to hold "%s"',
    inWorkflow(async (workflow, way, content, message) => {
      const path = join(workflow.workspace, ARTIFACT)
      utimesSync(path, 1e9, 1e9)
      workflow.faults.add({
        match: { operation: 'upload' },
        kind: 'alter',
        change(reply) {
          utimesSync(workflow.write(ARTIFACT, content), 1e9, 1e9)
          return reply
        },
      })
      expect(await UPLOADS[way](workflow)).toMatch(message)
    }),
  )
})

test(
  'a policy file that is a broken link, a `!` of unclear reach and an SBOM with a tail each name their cause',
  inWorkflow(async ({ action, workspace, write }) => {
    expect((await action({ artifacts: `${ARTIFACT}\n!dist/*.map, dist/*.txt` })).error).toContain('how far the `!`')
    const sbom = write('sbom.json', '{"bomFormat":"CycloneDX","components":[]}\nDone in 2s.')
    expect((await action({ command: 'dependencies', artifacts: '', sbom })).error).toContain(
      'Something follows its end',
    )
    symlinkSync('../shared/policy.yml', join(workspace, '.github/artifact-gate.yml'))
    expect((await action()).error).toContain('is a link that leads nowhere')
  }),
)
