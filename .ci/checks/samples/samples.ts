import { join } from 'node:path'
import { ROOT } from '../../../__tests__/support/bundles.js'

/** Public reports and tag lists, kept beside the checkout. Their README gives the answers that these tests expect. */
export const sample = (path: string) => join(ROOT, '..', 'shared', 'samples', path)

export const STRUTS = sample('reports/struts2-showcase.rl.json')
export const PUTTY = sample('reports/putty.rl.json')
export const DARK_THEME = sample('reports/dark-theme.rl-diff.json')
