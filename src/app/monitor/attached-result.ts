import { FormatError, GateError } from '../../core/errors.js'
import type { Finding } from '../../core/model/finding.js'
import { resultAssetNames } from '../../core/monitor/listed.js'
import type { Notes } from '../../core/notes.js'
import { tagsOfRelease } from '../../core/versions/candidates.js'
import type { VersionRef } from '../../core/versions/names.js'
import { MAX_JUDGED_RESULT_BYTES, parseResultFile } from '../../formats/result-file.js'
import type { Forge } from '../../ports/forge.js'
import type { ReleaseHistory } from '../history/releases.js'

/** The findings in the result file that is attached to a release. It throws unless it knows that there is none. */
export async function listedFindings(
  forge: Forge | null,
  history: ReleaseHistory,
  ref: VersionRef,
  sha256: string,
  notes: Notes,
): Promise<Finding[]> {
  if (forge === null) {
    throw new GateError('It is on GitHub.', 'Set `GITHUB_API_URL`, `GITHUB_REPOSITORY` and a GitHub token.')
  }
  const tags = await history.tags()
  if (tags === null) throw new GateError('The tags cannot be read.', 'Run again.')
  let stranger: string | undefined
  for (const tag of tagsOfRelease(ref, tags)) {
    for (const name of resultAssetNames(ref)) {
      const result = await forge.releases.readAsset(tag, name, MAX_JUDGED_RESULT_BYTES, (bytes) => {
        const parsed = parseResultFile(bytes)
        if (parsed === null) throw new FormatError('It is no result file.')
        return parsed
      })
      if (result === null) continue
      const artifact = result.artifacts.find((each) => each.sha256 === sha256)
      if (artifact) {
        notes.notice(`\`only-new\` lifts what ${name} on the release of ${tag} lists.`)
        return artifact.findings
      }
      stranger = name
    }
  }
  notes.warn(
    stranger
      ? `${stranger} is about other bytes than ${ref.version} holds, so \`only-new\` lifts nothing.`
      : `No result file is attached to the release of ${ref.version}, so \`only-new\` lifts nothing. A release has none if it was adopted, or scanned without \`attach-to-release\`. Waive what you know of.`,
  )
  return []
}
