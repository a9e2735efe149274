import { execFileSync } from 'node:child_process'
import { tagPush } from '../support/events.js'
import { APP, ARTIFACT, inWorkflow } from '../support/workflow.js'

const packagesOf = ({ result }) => result.artifacts.map((artifact) => artifact.package)

test(
  "a pull request's file finds the package of its release",
  inWorkflow(async ({ action, write, openPull }) => {
    await action({ artifacts: write('7z2602.exe', 'release') }, tagPush('26.02'))
    const step = await action({ artifacts: write('7z2603.exe', 'change') }, openPull())
    expect([packagesOf(step), step.outputs.baseline]).toEqual([['7z.exe'], '26.02'])
  }),
)

test(
  'a package keeps the name and the history that commit eaf80f6 gave it',
  inWorkflow(async ({ action, write, release }) => {
    // The bundle of that commit stores `app-1.0.0-8.jar` as `app.jar`. A new project would get `app-8.jar`.
    release('v1.0.0', { package: 'app.jar' })
    const artifacts = write('app-1.1.0-8.jar', 'build')
    const step = await action({ artifacts })
    expect([packagesOf(step), step.outputs.baseline, step.notes]).toEqual([['app.jar'], 'v1.0.0', ''])
    expect(packagesOf(await action({ command: 'approve', artifacts }))).toEqual(['app.jar'])
    expect(packagesOf(await action({ artifacts, project: 'new' }))).toEqual(['app-8.jar'])
  }),
)

test.each([
  ['pr-7', 'v1.0.0', 'app.zip'],
  ['v0.9.0', 'v1.0.0', 'app-pr-7.zip'],
  ['pr-7', 'pr-6', 'app-pr-7.zip'],
])(
  'where app-pr-7.zip holds %s and app.zip %s, the file goes to %s',
  inWorkflow(async ({ action, write, portal, openPull }, version, other, name) => {
    portal.seed({ ...APP, package: 'app.zip', version: other })
    portal.seed({ ...APP, package: 'app-pr-7.zip', version })
    expect(packagesOf(await action({ artifacts: write('app-pr-7.zip', 'change') }, openPull(7)))).toEqual([name])
  }),
)

test(
  'a name that is new to the project gets a warning, also from `collect`',
  inWorkflow(async ({ action, release, openPull, github }) => {
    release('v1.0.0', { package: 'application.tgz' })
    const event = openPull()
    const { log, outputs } = await action({ command: 'submit' }, event)
    await action({ command: 'collect', artifacts: '', from: outputs['result-file'], 'expected-count': 1 }, event)
    for (const text of [log, github.comments[0].body]) expect(text).toContain('`package: application.tgz`')
  }),
)

test.each([
  [{ artifacts: 'cli = api/*.zip\nweb/*' }, ['cli', 'app.zip']],
  [{ artifacts: 'old-{name} = */app.zip\n!web/*' }, ['old-app.zip']],
  [{ artifacts: '*/app.zip', package: '{dir}-{name}' }, ['api-app.zip', 'web-app.zip']],
  [{ artifacts: 'a = b.zip' }, ['a = b.zip']],
])(
  '%j names the packages %j',
  inWorkflow(async ({ action, write }, inputs, names) => {
    for (const path of ['api/app.zip', 'web/app.zip', 'a = b.zip']) write(path, path)
    expect(packagesOf(await action({ ...inputs, 'dry-run': true }))).toEqual(names)
  }),
)

test(
  "a sibling's file under a monorepo's tag is an error before any upload",
  inWorkflow(async ({ action, write, github, writes }) => {
    github.addTags('@acme/web@1.0.0', '@acme/api@1.1.0')
    for (const name of ['acme-api-1.1.0.tgz', 'acme-web-1.0.0.tgz']) write(`out/${name}`, name)
    const { error } = await action({ artifacts: 'out/*.tgz' }, tagPush('@acme/api@1.1.0'))
    expect([error, writes()]).toEqual([expect.stringContaining('belongs to the tag @acme/web@1.0.0'), []])
  }),
)

test.each([
  ['a repository without tags', [], {}, 'v1.14.0', /own releases stand in/],
  ['a change of prefix', ['v1.14.0'], {}, 'v1.14.0', /own releases stand in/],
  [
    'a prefix typed as a pattern',
    ['shop-v1.14.0'],
    { 'tag-prefix': 'refs/tags/shop-v*' },
    'v1.14.0',
    /shop-v1.14.0 is/,
  ],
  [
    'a prefix that fits no tag',
    ['v1.14.0'],
    { 'tag-prefix': 'web-' },
    '',
    /No tag of the repository starts with `web-`/,
  ],
])(
  'the baseline in %s',
  inWorkflow(async ({ action, github, portal }, _, tags, inputs, baseline, said) => {
    github.addTags(...tags)
    portal.seed({ ...APP, version: 'v1.14.0', released: true })
    const step = await action(inputs, tagPush('shop-v1.15.0'))
    expect([step.outputs.baseline, step.artifact.baselineReason + step.notes]).toEqual([
      baseline,
      expect.stringMatching(said),
    ])
  }),
)

test(
  'where tags are no versions, a pull request is compared with the nearest release of its base',
  inWorkflow(async ({ action, github, release, openPull }) => {
    for (const tag of ['r27', 'r28', 'r27b']) release(tag)
    github.setHistory('r27', 'r28', 'main')
    github.setHistory('r27', 'r27b')
    expect((await action({}, openPull())).outputs.baseline).toBe('r28')
  }),
)

test.each([
  ['v1.0.0-rc.1', 'v1.0.0', false],
  ['v2.0.0', 'branch-main', true],
])(
  'a checkout tagged v1.0.0 and %s is scanned as %s',
  inWorkflow(async ({ cli, workspace }, other, version, warns) => {
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com']
    for (const args of ['init -b main', 'commit --allow-empty -m Release', 'tag v1.0.0', `tag ${other}`])
      execFileSync('git', [...identity, ...args.split(' ')], { cwd: workspace, stdio: 'pipe' })
    const { stdout } = await cli(['scan', '--project', 'app', '--artifacts', ARTIFACT, '--dry-run', '--json'])
    expect([JSON.parse(stdout).artifacts[0].version, stdout.includes(`the tags v1.0.0, ${other}`)]).toEqual([
      version,
      warns,
    ])
  }),
)
