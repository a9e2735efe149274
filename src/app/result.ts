import type { ArtifactResult, Problem, Result } from '../core/model/result.js'
import { worstStatus, type Verdict } from '../core/model/status.js'
import { formatIdentity, identify } from '../core/publishing/identity.js'
import { jsonPieces } from '../formats/json-pieces.js'
import type { Run } from './run.js'

/** Words of ours, which a short secret must not be able to garble. */
const KEYWORDS = new Set(
  'command verdict scanStatus status state assessment severity outcome liftedBy level kind topic upload'.split(' '),
)
/** What `collect` reads back. */
const NAMES = new Set(
  `id step repository commit project package version sha256 previousSha256 previousTimestamp reproSha256
  previousReproSha256 releaseDate`.split(/\s+/),
)

/** The finished result, with every secret of the run taken out. */
export function buildResult(run: Run, verdict: Verdict, artifacts: ArtifactResult[], error: Problem | null): Result {
  const { id, options, event, job, notes, secrets } = run
  const statuses = artifacts.flatMap(({ scanStatus }) => scanStatus ?? [])
  const result: Result = {
    schema: 1,
    id,
    step: formatIdentity(identify(options, job, event.commit, artifacts)),
    command: options.command,
    verdict,
    scanStatus: statuses.length > 0 ? worstStatus(statuses) : null,
    warnOnly: options.warnOnly,
    run: { repository: event.repository, commit: event.commit, repositoryUrl: job.repositoryUrl, url: job.url },
    artifacts,
    notes: notes.all,
    error,
  }
  const redact = (value: unknown, key: string): unknown => {
    if (typeof value === 'string' && NAMES.has(key)) return secrets.redactName(value)
    if (typeof value === 'string') return KEYWORDS.has(key) ? value : secrets.redact(value)
    if (typeof value !== 'object' || value === null) return value
    if (Array.isArray(value)) return value.map((item) => redact(item, key))
    const copy: Record<string, unknown> = { ...value }
    for (const name in copy) copy[name] = redact(copy[name], name)
    return copy
  }
  return redact(result, '') as Result
}

export function resultJson(result: Result): Iterable<string> {
  return jsonPieces(result, '  ')
}
