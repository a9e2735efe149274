import type { Problem } from './model/result.js'

/** A failure that we expect and can explain. It is shown without a stack trace. */
export class GateError extends Error {
  constructor(
    message: string,
    readonly remedy: string = '',
    options?: ErrorOptions,
  ) {
    super(message, options)
  }
}

/** The deadline passed or the run was cancelled. Nothing retries it or works around it. */
export class Interrupted extends GateError {}

/** A file or an answer is not what it should be: cut off, malformed, or of another kind. */
export class FormatError extends GateError {}

/** A fault that may go away by itself: a dropped connection, a stall, a 5xx. A write that ends so may have been stored. */
export class TransientError extends GateError {}

/** An answer that came whole, but not in a form that we know. It proves nothing, and waiting is unlikely to change it. */
export class UnexpectedAnswer extends GateError {}

/** The clone lacks a branch or a commit, and cannot fetch it. */
export class MissingRevision extends GateError {}

/** The `cause` of a failure that comes from the Portal being down. */
export class Outage extends Error {}

function isOutage(error: unknown): boolean {
  return error instanceof Outage || (error instanceof Error && isOutage(error.cause))
}

/** Whether a request that failed so may still have taken effect. */
export function isInconclusive(error: unknown): error is TransientError | UnexpectedAnswer {
  return error instanceof TransientError || error instanceof UnexpectedAnswer
}

/** Why the service refused, where its adapter can tell. */
export type RefusalReason =
  'bad-token' | 'forbidden' | 'absent' | 'exists' | 'full' | 'has-descendants' | 'bad-base' | 'approval' | 'rate-limit'

/** The other side understood the request and said no, in its own form. */
export class Refusal extends GateError {
  constructor(
    readonly status: number,
    /** The server's own words. */
    readonly detail: string,
    message: string,
    remedy: string,
    readonly reason?: RefusalReason,
  ) {
    super(message, remedy)
  }
}

export function refusalReason(error: unknown): RefusalReason | undefined {
  return error instanceof Refusal ? error.reason : undefined
}

export function isRefusal(error: unknown, ...statuses: number[]): error is Refusal {
  return error instanceof Refusal && statuses.includes(error.status)
}

/** Whether the run can go on after this failure. It cannot after an interruption or a bug. */
export function isSurvivable(error: unknown): error is GateError {
  return error instanceof GateError && !(error instanceof Interrupted)
}

/** The message of a failure that the run can go on after. Any other is thrown on. */
export function survivable(error: unknown): string {
  if (!isSurvivable(error)) throw error
  return `${error.message} ${error.remedy}`.trim()
}

export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error)
}

/** The code of an error from Node, such as ENOENT. */
export function codeOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : ''
}

export function toProblem(error: unknown): Problem {
  if (error instanceof GateError)
    return { message: error.message, remedy: error.remedy, ...(isOutage(error) && { outage: true }) }
  const trace = error instanceof Error && error.stack ? error.stack : messageOf(error)
  return { message: `Unexpected failure: ${trace}`, remedy: 'This is a bug in artifact-gate. Please report it.' }
}
