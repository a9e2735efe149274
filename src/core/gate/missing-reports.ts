import type { Block } from '../model/result.js'
import { ASSESSMENTS } from '../model/status.js'

/** What the missing report could have set in motion. */
export interface Hopes {
  onlyNew: boolean
  waivers: boolean
}

/** Whether a `fail` might have been a `pass`, had the findings been known. */
export function mightHavePassed(blocks: readonly Pick<Block, 'topic'>[], { onlyNew, waivers }: Hopes): boolean {
  const isLiftable = ({ topic }: Pick<Block, 'topic'>): boolean =>
    ASSESSMENTS.some((name) => name === topic) && (waivers || (onlyNew && topic !== 'malware'))
  return blocks.length > 0 && blocks.every(isLiftable)
}
