import { readFileSync } from 'node:fs'
import { tagPush } from '../../../__tests__/support/events.js'
import { APP, inWorkflow } from '../../../__tests__/support/workflow.js'
import { sample } from './samples.js'

test.each([
  { list: 'apm-python', pattern: /^rel-(\d.*)/, tag: 'rel-7.1.0', version: '7.1.0', baseline: '7.0.0' },
  { list: 'node-auth0', pattern: /^(v\d.*)/, tag: 'v5.11.0', version: 'v5.11.0', baseline: 'v5.10.0' },
  { list: 'node-auth0', pattern: /^(v\d.*)/, tag: 'v4.37.1', version: 'v4.37.1', baseline: 'v4.37.0' },
  { list: 'apm-js', pattern: /^(v\d.*)/, tag: 'v16.2.0', version: 'v16.2.0', baseline: 'v16.1.1' },
])(
  'in $list, $tag is compared with $baseline',
  inWorkflow(
    async ({ action, github, portal }, { list, pattern, tag, version, baseline }) => {
      const tags = readFileSync(sample(`tags/${list}.txt`), 'utf8').match(/\S+/g)
      github.addTags(...tags)
      for (const other of tags.filter((each) => each !== tag && pattern.test(each))) {
        portal.seed({ ...APP, version: pattern.exec(other)[1], released: true })
      }

      const { outputs } = await action({}, tagPush(tag))
      expect(outputs).toMatchObject({ verdict: 'pass', version, baseline })
      expect(portal.versions(APP.project, APP.package).at(-1)).toMatchObject({ version, diffWith: baseline })
    },
    // The package holds every release with the prefix, which is more than the service's cap.
    { versionCap: 1000 },
  ),
)
