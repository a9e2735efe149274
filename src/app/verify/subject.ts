import type { ArtifactResult } from '../../core/model/result.js'
import { isPreview, type VersionRef } from '../../core/versions/names.js'
import { advance, newItem, type Item } from '../item.js'
import type { Run } from '../run.js'
import type { Described } from '../store/sources.js'
import { versionTemplate } from '../store/targets.js'

export type Hashed = { sha256: string }

/** The version that is asked for. A branch or a pull request names none. */
export function wantedVersion(run: Pick<Run, 'inputs' | 'options' | 'event' | 'tag'>): string | null {
  const version = versionTemplate(run)
  const isOfEvent = run.options.version === undefined && run.tag === null
  return isOfEvent && version !== null && isPreview(version) ? null : version
}

export function hashed(
  { files }: Pick<Run, 'files'>,
  described: Described,
  ref: Partial<VersionRef>,
): Promise<Item<Hashed>> {
  return advance(newItem({ ...ref, file: described.shownAs }, {}), async () => {
    const source = await described.open()
    if (!('file' in source)) throw new Error('An import has no bytes to verify')
    const sha256 = await files.sha256(source.file.path)
    return { sha256, shown: { sha256, size: source.file.size } }
  })
}

export function failure(reason: string): Partial<ArtifactResult> {
  return { verdict: 'fail', blocks: [{ topic: 'release', reason }] }
}

export function ofDay(analysis: ArtifactResult['analysis']): string {
  return analysis?.time ? ` of ${analysis.time.slice(0, 10)}` : ''
}
