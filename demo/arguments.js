import { accessSync, constants, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'

export const USAGE = `Usage:
  npm run demo                                a release, a pull request that fails, and its fix
  npm run demo -- FILE --report FILE.rl.json  your artifact in a pull request, with your saved report replayed`

export class UsageError extends Error {}

const OPTIONS = { report: { type: 'string' }, help: { type: 'boolean', short: 'h' } }

export function parseArguments(args, folder) {
  const { values, positionals } = split(args)
  if (values.help) return { help: true }
  if (positionals.length === 0 && values.report === undefined) return {}
  if (positionals.length !== 1) throw new UsageError(`Name one artifact, not ${positionals.length}.`)
  if (!values.report) throw new UsageError('The emulator analyses nothing, so it needs a report to replay: --report.')
  return {
    artifact: readableFile('artifact', resolve(folder, positionals[0])),
    report: readableFile('report', resolve(folder, values.report)),
  }
}

function split(args) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true })
  } catch (error) {
    // Node goes on with advice about `--`, which misleads under npm.
    throw new UsageError(`${error.message.split(/\.\s/)[0]}.`)
  }
}

function readableFile(role, path) {
  try {
    accessSync(path, constants.R_OK)
  } catch ({ code }) {
    throw new UsageError(`The ${role} ${path} ${code === 'ENOENT' ? 'does not exist' : `cannot be read (${code})`}.`)
  }
  if (!statSync(path).isFile()) throw new UsageError(`The ${role} ${path} is not a file.`)
  return path
}
