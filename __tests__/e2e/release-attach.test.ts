import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { composeReport } from '../../src/emulator/index.js'
import { branchPush, tagPush } from '../support/events.js'
import { failing } from '../support/reports.js'
import { APP, inWorkflow } from '../support/workflow.js'

const ATTACH = { 'attach-to-release': true }
const DRAFT = { tag: 'v1.1.0', draft: true }
const ARCHIVE = 'app.tgz-v1.1.0.report.rl-safe'
const RESULT = 'app.tgz-v1.1.0.result.json'

const namesOn = (release) => release.assets.map(({ name }) => name).sort()
const textOf = (release, name) => release.assets.find((asset) => asset.name === name)?.content?.toString()
const savedIn = ({ outputs }) => readdirSync(join(outputs['report-dir'], 'app.tgz')).sort()

describe('attach-to-release', () => {
  test.each([
    ['a draft', DRAFT, {}],
    ['a draft that will be immutable', { ...DRAFT, immutable: true }, {}],
    ['a published release', { tag: 'v1.1.0' }, {}],
    ['a draft on GitHub Enterprise Server', DRAFT, { githubPrefix: '/api/v3' }],
  ])('puts one of each file on %s, however often it runs', (_, fields, options) =>
    inWorkflow(async ({ action, github, release: ship, requests }) => {
      ship('v1.0.0')
      const release = github.addRelease(fields)
      github.addAsset(release, 'app.tgz', 'the product')
      await action({ ...ATTACH, reports: 'all' })
      const step = await action({ ...ATTACH, reports: 'all' })

      expect([step.verdict, step.artifact.attached.length, requests('upload').length]).toEqual(['pass', 11, 1])
      expect(namesOn(release)).toEqual(['app.tgz', ...step.artifact.attached].sort())
      expect([release.draft, textOf(release, 'app.tgz')]).toEqual([Boolean(fields.draft), 'the product'])
      const archive = readFileSync(join(step.outputs['report-dir'], 'app.tgz', 'report.rl-safe'))
      expect(release.assets.find(({ name }) => name === ARCHIVE).content).toEqual(archive)
      expect(JSON.parse(textOf(release, RESULT))).toMatchObject({
        id: step.result.id,
        verdict: 'pass',
        artifacts: [{ sha256: step.outputs.sha256, attached: step.artifact.attached }],
      })
      expect(requests('upload-asset')[0].path.startsWith('/api/uploads/')).toBe('githubPrefix' in options)
    }, options)(),
  )

  test(
    'finds a draft on page two, for a tag that does not exist yet',
    inWorkflow(async ({ action, github }) => {
      const release = github.addRelease({ tag: 'api/v1.1.0', draft: true })
      for (let patch = 0; patch < 120; patch++) github.addRelease({ tag: `v0.0.${patch}` })
      await action({ ...ATTACH, tag: 'api/v1.1.0' }, branchPush('main', 'workflow_dispatch'))
      expect(namesOn(release)).toEqual([ARCHIVE, RESULT])
    }),
  )

  test.each([
    ['no release', [], 'write', /no release for the tag v1.1.0/],
    ['a draft that the token cannot see', [DRAFT], 'read', /`contents: write`/],
    ['two drafts', [DRAFT, DRAFT], 'write', /2 draft releases.*ambiguous/],
    ['an immutable release', [{ tag: 'v1.1.0', immutable: true }], 'write', /immutable.*as a draft/],
  ])(
    'refuses %s before anything is uploaded',
    inWorkflow(async ({ action, github, writes }, _, releases, contents, message) => {
      for (const release of releases) github.addRelease(release)
      github.identity.permissions.contents = contents
      expect((await action(ATTACH)).error).toMatch(message)
      expect(writes()).toEqual([])
    }),
  )

  test(
    'keeps the archive and promotes nothing when the release turns immutable during the run',
    inWorkflow(async ({ action, github, faults, portal }) => {
      const release = github.addRelease({ ...DRAFT, immutable: true })
      faults.decide(({ operation }) => void (operation === 'upload' && (release.draft = false)))
      const step = await action({ ...ATTACH, 'mark-released': true, 'warn-only': true })
      expect(step.error).toMatch(/immutable.*Keep the release a draft/)
      expect([step.code, step.artifact.attached, savedIn(step)]).toEqual([1, [], ['report.rl-safe']])
      expect(portal.versions(APP.project, APP.package)[0].released).toBe(false)
    }),
  )

  test(
    'gives names that GitHub keeps, and no package replaces the assets of another',
    inWorkflow(async ({ action, github }) => {
      const release = github.addRelease(DRAFT)
      const attached = new Set()
      for (const names of [
        { package: 'My App', version: '1.0+b~1' },
        { package: 'My App', version: '1.0+b~1' },
        { package: 'My~App', version: '1.0+b~1' },
        { package: '.設定' },
        { package: 'web-app' },
        { project: 'web', package: 'app' },
      ]) {
        for (const name of (await action({ ...ATTACH, ...names })).artifact.attached) attached.add(name)
      }
      expect([attached.size, namesOn(release)]).toEqual([10, [...attached].sort()])
    }),
  )

  test.each([
    [false, []],
    [true, ['fail', 'fail']],
  ])(
    'after one of two artifacts fails, with warn-only %s',
    inWorkflow(async ({ action, github, portal, write }, warnOnly, verdicts) => {
      const release = github.addRelease(DRAFT)
      write('dist/lib.tgz', 'library')
      portal.replay({ package: 'lib.tgz' }, { report: failing() })
      expect((await action({ ...ATTACH, artifacts: 'dist/*', 'warn-only': warnOnly })).verdict).toBe('fail')
      const results = namesOn(release).filter((name) => name.endsWith('result.json'))
      expect(results.map((name) => JSON.parse(textOf(release, name)).verdict)).toEqual(verdicts)
      expect(release.assets).toHaveLength(verdicts.length * 2)
    }),
  )

  test(
    'attaches an empty report, and says that a first release has no diff',
    inWorkflow(async ({ action, github, faults }) => {
      const release = github.addRelease(DRAFT)
      faults.add({ match: { path: '/rl-cve/' }, kind: 'status', status: 200, body: '', times: Infinity })
      const step = await action({ ...ATTACH, reports: 'cve, diff' })
      expect([step.verdict, textOf(release, 'app.tgz-v1.1.0.report.cve.csv')]).toEqual(['pass', '\n'])
      expect(step.notes).toContain('no diff report to save')
    }),
  )

  test.each([
    ['archive', { operation: 'archive' }],
    ['SBOM', { path: '/spdx/' }],
    ['diff', { path: '/rl-diff/' }],
  ])(
    'is an error when the %s cannot be had',
    inWorkflow(async ({ action, github, faults, release: ship }, _, match) => {
      ship('v1.0.0')
      const release = github.addRelease(DRAFT)
      faults.add({ match, kind: 'status', status: 404, times: Infinity })
      expect([(await action({ ...ATTACH, reports: 'spdx, diff' })).verdict, release.assets]).toEqual(['error', []])
    }),
  )
})

describe('replacing an asset', () => {
  // The steps are: upload as `.new`, rename to `.old`, rename `.new`, delete `.old`.
  test.each([
    ['the upload', { operation: 'upload-asset' }, {}, ARCHIVE],
    ['the first rename', { operation: 'update-asset' }, {}, ARCHIVE],
    ['the second rename', { operation: 'update-asset' }, { skip: 1 }, ARCHIVE],
    ['the way back too', { operation: 'update-asset' }, { skip: 1, times: Infinity }, `${ARCHIVE}.old`],
    ['the delete', { operation: 'delete-asset' }, {}, `${ARCHIVE}.old`],
  ])(
    'keeps the earlier copy when %s is refused, and the next run mends the rest',
    inWorkflow(async ({ action, github, faults }, _, match, when, keptAs) => {
      const release = github.addRelease(DRAFT)
      github.addAsset(release, ARCHIVE, 'earlier')
      faults.add({ match, kind: 'status', status: 403, ...when })
      const broken = await action(ATTACH)
      expect([broken.verdict, textOf(release, keptAs)]).toEqual(['error', 'earlier'])
      expect(broken.error.includes('may have the name')).toBe(!namesOn(release).includes(ARCHIVE))

      faults.clear()
      expect([(await action(ATTACH)).verdict, namesOn(release)]).toEqual(['pass', [ARCHIVE, RESULT]])
      expect(textOf(release, ARCHIVE)).toMatch(/^PK/)
    }),
  )

  test.each([
    ['upload-asset', { kind: 'reset', afterBytes: 10 }],
    ['upload-asset', { kind: 'lost-reply', status: 502 }],
    ['update-asset', { kind: 'lost-reply' }],
    ['update-asset', { kind: 'lost-reply', skip: 1 }],
    ['delete-asset', { kind: 'lost-reply' }],
  ])(
    'survives a temporary fault of %s: %j',
    inWorkflow(async ({ action, github, faults }, operation, fault) => {
      const release = github.addRelease(DRAFT)
      github.addAsset(release, ARCHIVE, 'earlier')
      faults.add({ match: { operation }, ...fault })
      expect([(await action(ATTACH)).error, namesOn(release)]).toEqual(['', [ARCHIVE, RESULT]])
      expect(textOf(release, ARCHIVE)).toMatch(/^PK/)
    }),
  )

  test(
    'does not give up the earlier copy for one that arrived damaged',
    inWorkflow(async ({ action, github, faults }) => {
      const release = github.addRelease(DRAFT)
      github.addAsset(release, ARCHIVE, 'earlier')
      faults.decide(({ operation, query }) =>
        operation === 'upload-asset'
          ? { kind: 'status', status: 201, body: github.addAsset(release, query.name, 'half') }
          : undefined,
      )
      expect((await action(ATTACH)).error).toContain('stored other bytes')
      expect([namesOn(release), textOf(release, ARCHIVE)]).toEqual([[ARCHIVE], 'earlier'])
    }),
  )

  test(
    'clears what a killed run left, also past the first page of assets',
    inWorkflow(async ({ action, github }) => {
      const release = github.addRelease(DRAFT)
      for (let index = 0; index < 100; index++) github.addAsset(release, `z-${index}`, 'product')
      for (const starter of [ARCHIVE, `${RESULT}.new`]) github.addAsset(release, starter)
      github.addAsset(release, `${RESULT}.old`, 'earlier')
      expect((await action(ATTACH)).error).toBe('')
      expect(namesOn(release).filter((name) => !name.startsWith('z-'))).toEqual([ARCHIVE, RESULT])
      expect(release.assets.filter(({ state }) => state === 'uploaded')).toHaveLength(102)
    }),
  )
})

describe('private keys', () => {
  const KEY = 'c0ffee'.repeat(8)
  const keyed = () => composeReport({ privateKey: KEY })
  const suspect = () => composeReport({ secrets: [{ path: '.env', status: 'warning' }] })
  const INPUTS = { ...ATTACH, reports: 'json, spdx' }

  test.each([
    [keyed, 'the report holds a private key'],
    [suspect, 'the secrets assessment is not `pass`'],
  ])(
    'reach neither the release nor the folder of a public repository (%#)',
    inWorkflow(async ({ action, github, portal, workspace }, report, cause) => {
      github.private = false
      const release = github.addRelease(DRAFT)
      portal.replay({}, { report: report() })
      const step = await action(INPUTS)
      expect(step.error).toMatch(new RegExp(`${cause}.*allow-public-secrets`))
      expect([release.assets, savedIn(step)]).toEqual([[], ['report.spdx.json']])
      expect(readdirSync(join(workspace, '..', 'temp'))).toHaveLength(1)
      expect(step.log + step.summary).not.toContain(KEY)
    }),
  )

  test.each([
    ['a private repository', true, keyed, {}],
    ['a public repository that allows it', false, keyed, { 'allow-public-secrets': true }],
    ['a public repository with a clean report', false, () => composeReport({}), {}],
  ])(
    'do not stop the evidence of %s',
    inWorkflow(async ({ action, github, portal }, _, isPrivate, report, inputs) => {
      github.private = isPrivate
      const release = github.addRelease(DRAFT)
      portal.replay({}, { report: report() })
      expect([(await action({ ...INPUTS, ...inputs })).verdict, release.assets.length]).toEqual(['pass', 4])
    }),
  )

  test.each([
    ['has become public since the event', { private: true }, 0],
    ['is of unknown visibility', {}, Infinity],
  ])(
    'are withheld from the folder, with a warning, when the repository %s',
    inWorkflow(async ({ action, github, portal, faults }, _, repository, times) => {
      github.private = false
      portal.replay({}, { report: keyed() })
      faults.add({ match: { operation: 'get-repository' }, kind: 'status', status: 403, times })
      const step = await action(
        { archive: true, reports: 'json, spdx' },
        { ...tagPush('v1.1.0'), payload: { repository } },
      )
      expect([step.verdict, savedIn(step)]).toEqual(['pass', ['report.spdx.json']])
      expect(step.notes).toContain('are withheld')
    }),
  )
})
