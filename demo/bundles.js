import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'

/** DIST names another build, as it does for `npm run bundle` and the tests. */
const DIST = resolve(import.meta.dirname, '..', process.env.DIST ?? 'dist')

export const ACTION = join(DIST, 'action', 'index.js')
export const { commitSha, composeDiff, composeReport, startEmulator } = await import(
  pathToFileURL(join(DIST, 'emulator', 'index.js')).href
)
