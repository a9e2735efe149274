import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** DIST names another build to test, as it does for `npm run bundle`. */
const DIST = resolve(ROOT, process.env.DIST ?? 'dist')
export const ACTION = join(DIST, 'action', 'index.js')
export const CLI = join(DIST, 'cli', 'index.js')
