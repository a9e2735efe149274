import type { Result } from '../core/model/result.js'
import { worstStatus, worstVerdict, type Verdict } from '../core/model/status.js'
import { formatIdentity, identify } from '../core/publishing/identity.js'
import { TOOL_VERSION } from '../core/tool.js'
import { jsonPieces } from '../formats/json-pieces.js'
import type { Item } from './item.js'
import type { Run } from './run.js'

/** Words of ours, which a short secret must not be able to garble. */
const KEYWORDS = new Set(
  'command verdict skippedFor scanStatus status state assessment severity outcome liftedBy level kind topic upload from source justification watch use'.split(
    ' ',
  ),
)
/** What `collect` reads back. */
const NAMES = new Set(
  `id step repository commit project package version sha256 previousSha256 previousTimestamp reproSha256
  previousReproSha256 releaseDate packages startedAt lookedUpAt`.split(/\s+/),
)

/** What a command ends with. */
export type Ending = Pick<Result, 'verdict' | 'skippedFor' | 'artifacts' | 'policy' | 'doctor' | 'monitor'> &
  Partial<Pick<Result, 'error'>>

/** The ending that the worst of the items gives, or `least` where that is worse. */
export function endingOf(items: readonly Item<unknown>[], ...least: Verdict[]): Ending {
  const artifacts = items.map(({ result }) => result)
  return { verdict: worstVerdict([...least, ...artifacts.map(({ verdict }) => verdict)]), artifacts }
}

/** The finished result, with every secret of the run taken out. */
export function buildResult(
  run: Pick<Run, 'id' | 'options' | 'event' | 'job' | 'notes' | 'secrets'>,
  ending: Ending,
): Result {
  const { verdict, skippedFor, artifacts, policy, doctor, monitor, error = null } = ending
  const { id, options, event, job, notes, secrets } = run
  const statuses = artifacts.flatMap(({ scanStatus }) => scanStatus ?? [])
  const result: Result = {
    schema: 1,
    id,
    step: formatIdentity(identify(options, job, event.commit, artifacts)),
    toolVersion: TOOL_VERSION,
    command: options.command,
    verdict,
    ...(verdict === 'skipped' && skippedFor && { skippedFor }),
    scanStatus: statuses.length > 0 ? worstStatus(statuses) : null,
    warnOnly: options.warnOnly,
    run: { repository: event.repository, commit: event.commit, repositoryUrl: job.repositoryUrl, url: job.url },
    ...(policy && { policy }),
    artifacts,
    ...(doctor && { doctor }),
    ...(monitor && { monitor }),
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
