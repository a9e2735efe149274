import { describeRef, isPreview, type VersionRef } from '../../core/versions/names.js'
import type { ArtifactResult } from '../../core/model/result.js'
import { USUAL_VERSION_CAP } from '../../core/storage/retention.js'
import { notice, type Run } from '../run.js'
import type { Store } from './store.js'

/** Says what storing an artifact would do, and throws what it would throw. Gives the bytes that it would cost. */
export async function forecast(run: Run, store: Store, ref: VersionRef, artifact: ArtifactResult): Promise<number> {
  const { housekeeping, content } = store
  const stored = store.stored.map(({ name }) => name)
  const surplus = housekeeping.surplus(stored)
  const present = store.exists ? await run.portal.progress(ref) : null
  artifact.sha256 = (await content?.sha256()) ?? null
  const isSame = artifact.sha256 !== null && present?.sha256 === artifact.sha256
  const comparison = artifact.baseline === null ? 'without a diff' : `and compare it with ${artifact.baseline}`

  if (isSame) notice(artifact, `Would reuse ${describeRef(ref)}, which holds the same bytes, and ask for a rescan.`)
  else if (content && present?.state === 'running' && present.sha256 === null) {
    notice(artifact, `Would wait for the running analysis of ${describeRef(ref)}, to see which bytes it holds.`)
  } else if (present) {
    await store.assertReplaceable()
    notice(artifact, `Would replace ${describeRef(ref)} with \`${artifact.file}\`, ${comparison}.`)
    if (!isPreview(ref.version)) notice(artifact, 'Any preview that was compared with it would be deleted first.')
  } else {
    notice(
      artifact,
      `Would ${content ? 'upload' : 'import'} \`${artifact.file}\` as ${describeRef(ref)}, ${comparison}.`,
    )
    if (stored.length >= USUAL_VERSION_CAP && surplus.length === 0) {
      const preview = await housekeeping.oldestIdlePreview(stored)
      const plan = preview === null ? 'wait for a busy preview, and delete it' : `delete the preview ${preview}`
      notice(artifact, `The package is full, so the run would ${plan}.`)
    }
  }
  if (surplus.length > 0) notice(artifact, `Would delete ${surplus.join(', ')}, as \`keep-releases\` asks.`)
  housekeeping.warnIfFilling(stored, surplus)
  artifact.verdict = 'skipped'
  return isSame ? 0 : (content?.size ?? 0)
}
