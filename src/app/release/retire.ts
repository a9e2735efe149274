import { orNull } from '../../core/lookup.js'
import type { Notes } from '../../core/notes.js'
import { WARN_FROM_RELEASES, type Surplus } from '../../core/storage/retention.js'
import { isPreview } from '../../core/versions/names.js'
import type { StoredVersion } from '../../ports/portal.js'
import type { World } from '../../ports/world.js'
import type { Past } from '../history/index.js'
import type { Keeping } from '../history/surplus.js'
import { deleteVersion } from '../store/delete.js'
import { inUploadOrder } from '../store/upload-order.js'

/** A stored release, with what its package held before it. */
export type Retiring = Keeping & { listing: StoredVersion[]; doomed?: string[] }

/** Applies `keep-releases`. Without a pass, only failed releases and prereleases that never shipped go. */
export async function retireReleases(
  world: Pick<World, 'portal' | 'log'>,
  past: Past,
  retiring: Retiring,
  outcome: 'passed' | 'failed' | 'dry-run',
  notes: Notes,
): Promise<void> {
  const { ref, keepReleases, listing, doomed = [] } = retiring
  const { size } = new Set([...listing.map(({ name }) => name), ref.version].filter((name) => !isPreview(name)))
  if (keepReleases === undefined && size >= WARN_FROM_RELEASES) {
    notes.warn(`The package holds ${size} releases and will soon be full. Set \`keep-releases\`.`)
  }
  if (size <= (keepReleases ?? Infinity) || isPreview(ref.version)) return

  const read = async (): Promise<Surplus[]> => {
    const listed = orNull(await world.portal.listVersions(ref)) ?? []
    const stored = (await inUploadOrder(world.portal, ref, listed)).map(({ name }) => name)
    return past.surplus(
      retiring,
      stored.filter((name) => !doomed.includes(name)),
    )
  }
  for (const { version, isExpendable } of (await notes.orWarn('No release was deleted.', read())) ?? []) {
    if (outcome === 'dry-run')
      notes.notice(`Would delete ${version}${isExpendable ? '' : ' after a pass'}, as \`keep-releases\` asks.`)
    else if (outcome === 'passed' || isExpendable) {
      await notes.orWarn(`${version} was kept.`, deleteVersion(world, { ...ref, version }, 'keep-releases', notes))
    }
  }
}
