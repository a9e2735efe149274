import { pathToFileURL } from 'node:url'
import { ROOT } from '../../__tests__/support/bundles.js'
import { installCli } from '../../__tests__/support/npm.js'
import { ARTIFACT, inWorkflow } from '../../__tests__/support/workflow.js'

// Offline, so it also fails if a script in package.json makes npm fetch the devDependencies first.
test(
  'installed from a git URL, the committed CLI scans',
  inWorkflow(async (workflow) => {
    // npm 12 refuses a git URL without this flag, and earlier ones accept it.
    const cli = await installCli(workflow, `git+${pathToFileURL(ROOT).href}#HEAD`, '--allow-git=all')
    const scan = await cli('scan', '--artifacts', ARTIFACT, '--project', 'app', '--version', 'v1.0.0')
    expect(scan).toMatchObject({ code: 0, stdout: expect.stringContaining('PASS') })
    expect(workflow.stored()).toEqual(['v1.0.0'])
  }),
)
