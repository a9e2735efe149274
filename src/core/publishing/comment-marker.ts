import { shortHash } from '../hash.js'

/** What a comment is about. All but `runId` are hashes, so no input can end the HTML comment that holds them. */
export interface Marker {
  /** The job, or the `comment-key`. */
  job: string
  /** Empty when the run ended before it knew its packages. */
  packages: string
  /** The inputs that the packages come from. */
  sources: string
  commit: string
  runId: number
  attempt: number
}

export const MARKER_PREFIX = '<!-- artifact-gate '

export function digestOfNames(names: readonly string[]): string {
  return names.length === 0 ? '' : shortHash(12, ...names.toSorted())
}

export function formatMarker({ job, packages, sources, commit, runId, attempt }: Marker): string {
  return `${MARKER_PREFIX}${[job, packages, sources, commit, runId, attempt].join(':')} -->\n`
}

export function parseMarker(body: string): Marker | null {
  const fields = /^<!-- artifact-gate (\w*):(\w*):(\w*):(\w*):(\d+):(\d+) -->/.exec(body)
  if (fields === null) return null
  const [, job = '', packages = '', sources = '', commit = '', runId, attempt] = fields
  return { job, packages, sources, commit, runId: Number(runId), attempt: Number(attempt) }
}

/**
 * The comment that this run updates. A run that failed early does not know its packages, yet must not leave an old
 * pass standing, so then the inputs identify the comment. Within one run they do not: matrix legs can share them.
 */
export function findOwn<Found extends { marker: Marker }>(comments: readonly Found[], own: Marker): Found | undefined {
  const ofJob = comments.filter(({ marker }) => marker.job === own.job)
  const isSameRun = ({ runId, attempt, commit }: Marker): boolean =>
    runId === own.runId && attempt === own.attempt && commit === own.commit
  return (
    ofJob.find(
      ({ marker }) => marker.packages === own.packages && (own.packages !== '' || marker.sources === own.sources),
    ) ??
    ofJob.find(
      ({ marker }) => (!marker.packages || !own.packages) && marker.sources === own.sources && !isSameRun(marker),
    )
  )
}

/** For when GitHub cannot say which commit is the head. */
export function isNewer(stored: Marker, own: Marker): boolean {
  return stored.commit !== own.commit && stored.runId > own.runId
}
