import type { Options } from '../../core/options/read.js'
import { surplusReleases, WARN_FROM_RELEASES } from '../../core/storage/retention.js'
import { isPreview, type VersionRef } from '../../core/versions/names.js'
import type { World } from '../../ports/world.js'
import type { Notes } from '../notes.js'
import { deleteVersion } from '../store/delete.js'

/** Applies `keep-releases` to the package of a release that is stored. `known` lists its versions before that. */
export async function retireReleases(
  world: Pick<World, 'portal' | 'log'>,
  { keepReleases, dryRun }: Pick<Options, 'keepReleases' | 'dryRun'>,
  { ref, baseline, known }: { ref: VersionRef; baseline: string | null; known: string[] },
  notes: Notes,
): Promise<void> {
  const releases = new Set([...known, ref.version].filter((name) => !isPreview(name)))
  if (keepReleases === undefined && releases.size >= WARN_FROM_RELEASES) {
    notes.warn(`The package holds ${releases.size} releases and will soon be full. Set \`keep-releases\`.`)
  }
  if (releases.size <= (keepReleases ?? Infinity)) return
  const stored = ((await world.portal.listVersions(ref)) ?? []).map(({ name }) => name)
  for (const version of surplusReleases(stored, ref.version, baseline, keepReleases)) {
    if (dryRun) notes.notice(`Would delete ${version}, as \`keep-releases\` asks.`)
    else await notes.orWarn(`${version} was kept.`, deleteVersion(world, { ...ref, version }, 'keep-releases', notes))
  }
}
