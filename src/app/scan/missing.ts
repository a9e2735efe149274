import { Refusal, survivable } from '../../core/errors.js'
import { mightHavePassed, type Hopes } from '../../core/gate/missing-reports.js'
import type { Policy } from '../../core/gate/policy.js'
import type { ArtifactResult } from '../../core/model/result.js'
import { warn } from '../run.js'
import { VersionLost } from './wait.js'

const RUN_AGAIN = 'Run again: the same bytes are not uploaded twice.'

/** A report that could not be had. `isRefused` says that another run would not get it either. */
export class Missing {
  constructor(
    readonly cause: string,
    readonly isRefused: boolean,
  ) {}
}

export async function orMissing<T>(work: Promise<T>): Promise<T | Missing> {
  try {
    return await work
  } catch (error) {
    if (error instanceof VersionLost) throw error
    return new Missing(survivable(error), error instanceof Refusal && error.status !== 429)
  }
}

export function valueOf<T>(outcome: T | Missing): T | null {
  return outcome instanceof Missing ? null : outcome
}

/** Only the diff shows a newly malicious file for certain, so without it there is no pass. */
export function withoutDiff(artifact: ArtifactResult, cause: string, { failOn }: Policy): void {
  const message = `The diff report could not be read, so newly malicious files are unknown. ${cause}`
  if (artifact.verdict !== 'pass' || failOn.malware === 'never') return warn(artifact, message)
  artifact.verdict = 'error'
  artifact.error = { message, remedy: RUN_AGAIN }
}

/** A `fail` that only an outage may have caused would send the developer to fix the wrong thing. */
export function withoutFindings(artifact: ArtifactResult, { isRefused }: Missing, hopes: Hopes): void {
  if (isRefused || artifact.verdict !== 'fail' || !mightHavePassed(artifact.blocks, hopes)) return
  artifact.verdict = 'error'
  artifact.error = {
    message: 'The artifact is blocked, and a full report that might lift the block could not be read.',
    remedy: RUN_AGAIN,
  }
}
