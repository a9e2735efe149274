import { execFileSync } from 'node:child_process'
import { tagPush } from '../support/events.js'
import { failing } from '../support/reports.js'
import { APP, ARTIFACT, inWorkflow } from '../support/workflow.js'

const collect = ({ outputs }) => ({
  command: 'collect',
  artifacts: '',
  from: outputs['result-file'],
  'expected-count': 1,
})
const remove = ({ portal }, version) => portal.store.remove(portal.store.version({ ...APP, version }))

describe('`keep-releases`', () => {
  test(
    'takes release candidates before the production release',
    inWorkflow(async ({ action, release, stored }) => {
      release('v1.0.0')
      for (const number of [1, 2]) release(`v2.0.0-rc.${number}`, { released: false })
      await action({ 'keep-releases': 3 }, tagPush('v2.0.0-rc.3'))
      expect(stored()).toEqual(['v1.0.0', 'v2.0.0-rc.2', 'v2.0.0-rc.3'])
    }),
  )

  test(
    'deletes no shipped release for tags that fail',
    inWorkflow(async ({ action, release, portal, github, stored }) => {
      release('v0.8.0', { released: false, approval: 'Approved' })
      release('v0.9.0', { released: false, report: failing() })
      github.addRelease({ tag: 'v0.9.0', draft: false })
      release('v1.0.0')
      portal.replay({}, { report: failing() })
      for (const tag of ['v1.1.0', 'v1.1.1']) await action({ 'keep-releases': 3 }, tagPush(tag))
      expect(stored()).toEqual(['v0.8.0', 'v0.9.0', 'v1.0.0', 'v1.1.1'])
      await action({ 'keep-releases': 3, 'warn-only': true }, tagPush('v1.1.1'))
      expect(stored()).toEqual(['v0.9.0', 'v1.0.0', 'v1.1.1'])
    }),
  )

  test(
    'of `submit` waits for the pass of `collect`',
    inWorkflow(async ({ action, release, stored }) => {
      release('v0.9.0')
      release('v1.0.0')
      const submitted = await action({ command: 'submit', 'keep-releases': 2 })
      expect(stored()).toHaveLength(3)
      await action(collect(submitted))
      expect(stored()).toEqual(['v1.0.0', 'v1.1.0'])
    }),
  )
})

describe('a full package', () => {
  test(
    'loses a closed pull request, then a preview that the Portal approved, and then says why no more can go',
    inWorkflow(
      async ({ action, portal, github, stored }) => {
        portal.seed({ ...APP, version: 'pr-1', approval: 'Approved' })
        portal.seed({ ...APP, version: 'pr-2', approval: 'ApprovedAutomatically' })
        portal.seed({ ...APP, version: 'pr-3' })
        github.addPull({ number: 3, state: 'closed' })
        await action({}, tagPush('v1.0.0'))
        expect(stored()).toEqual(['pr-1', 'pr-2', 'v1.0.0'])
        await action({}, tagPush('v1.1.0'))
        expect((await action({}, tagPush('v1.2.0'))).error).toMatch(/approved by a person: pr-1\. Delete/)
      },
      { versionCap: 3 },
    ),
  )

  test(
    'takes a release that loses the freed place seven times',
    inWorkflow(
      async ({ action, portal, faults, requests }) => {
        portal.seed({ ...APP, version: 'pr-100' })
        faults.decide(({ operation }) => {
          const { length } = requests('upload')
          if (operation === 'upload' && length > 1 && length <= 8) portal.seed({ ...APP, version: `pr-${length}` })
        })
        expect([(await action()).verdict, requests('upload').length]).toEqual(['pass', 9])
      },
      { versionCap: 1 },
    ),
  )
})

describe('a version that is deleted under its run', () => {
  test.each([
    ['status', 1, 'pass'],
    ['checks', 1, 'pass'],
    ['report', 1, 'pass'],
    ['checks', 2, 'error'],
  ])(
    'at its %s request, %i times, ends in %s',
    inWorkflow(async (workflow, at, times, verdict) => {
      const { action, release, faults, requests, stored, openPull } = workflow
      release('v1.0.0')
      let left = times
      faults.decide(({ operation, path }) => {
        if (operation === at && path.endsWith('pr-7') && stored().includes('pr-7') && left-- > 0)
          remove(workflow, 'pr-7')
      })
      expect([(await action({}, openPull())).verdict, requests('upload').length]).toEqual([verdict, 2])
    }),
  )

  test(
    'is named by `collect`, which cannot upload it again',
    inWorkflow(async (workflow) => {
      const event = workflow.openPull()
      const submitted = await workflow.action({ command: 'submit' }, event)
      remove(workflow, 'pr-7')
      expect((await workflow.action(collect(submitted), event)).error).toMatch(
        /deleted after `submit`.*Run `submit` again/,
      )
    }),
  )
})

test(
  'a rescan that was only for a linked version ends in the verdict',
  inWorkflow(async ({ action, release, portal }) => {
    release('v1.0.0')
    release('v1.1.0', { content: 'first build', diffWith: 'v1.0.0' })
    portal.changePolicy({ version: 'v1.0.0' })
    expect((await action()).artifact).toMatchObject({ verdict: 'pass', upload: 'reused' })
  }),
)

test(
  'an edited checkout on a tag is a preview, unless a pipeline or a flag says otherwise',
  inWorkflow(async ({ cli, workspace, write }) => {
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com']
    const git = (...args: string[]) => execFileSync('git', [...identity, ...args], { cwd: workspace, stdio: 'pipe' })
    const versionOf = async (flags = [], env = {}) => {
      const { stdout } = await cli(
        ['scan', '--project', 'app', '--artifacts', ARTIFACT, '--dry-run', '--json', ...flags],
        env,
      )
      return JSON.parse(stdout).artifacts[0].version
    }
    write('index.js', 'committed')
    for (const args of ['init -b main', 'add index.js', 'commit -m Release', 'tag v1.0.0']) git(...args.split(' '))
    expect(await versionOf()).toBe('v1.0.0')
    write('index.js', 'edited')
    const versions = await Promise.all([versionOf(), versionOf([], { CI: 'true' }), versionOf(['--tag', 'v1.0.0'])])
    expect(versions).toEqual(['branch-main', 'v1.0.0', 'v1.0.0'])
  }),
)
