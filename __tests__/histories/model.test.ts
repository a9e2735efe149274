import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { STATES } from './reached.js'

const SCRIPT = fileURLToPath(new URL('index.js', import.meta.url))

// They run in a process of their own, where they take half as long as in Jest's sandbox.
test('random histories keep every invariant, and reach each state of interest', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [SCRIPT])
  const { reached } = JSON.parse(stdout)
  expect(Object.keys(STATES).filter((state) => !(reached[state] >= 3))).toEqual([])
}, 600_000)
