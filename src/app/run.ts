import { dayOf } from '../core/dates.js'
import { survivable, toProblem } from '../core/errors.js'
import type { Inputs, Options } from '../core/options/read.js'
import type { ArtifactResult, Note } from '../core/model/result.js'
import type { Origin, World } from '../ports/world.js'
import type { Poller } from './poller.js'

/** One run of one command. */
export interface Run extends World, Origin {
  id: string
  inputs: Inputs
  options: Options
  /** The tag being released. */
  tag: string | null
  poller: Poller
  /** About the run as a whole. */
  notes: Note[]
}

/** Ends a run with the verdict `skipped`. */
export class Skip extends Error {
  constructor(
    readonly note: Note,
    readonly artifacts: ArtifactResult[] = [],
  ) {
    super(note.message)
  }
}

export function dryRun(artifacts: ArtifactResult[]): Skip {
  return new Skip({ level: 'notice', message: 'This is a dry run, so nothing was changed.' }, artifacts)
}

export function today({ clock }: Run): string {
  return dayOf(clock.now())
}

export function notice(owner: { notes: Note[] }, message: string): void {
  owner.notes.push({ level: 'notice', message })
}

export function warn(owner: { notes: Note[] }, message: string): void {
  owner.notes.push({ level: 'warning', message })
}

/** For work that the run can do without: a failure becomes a warning, and the answer null. */
export async function orWarn<T>(owner: { notes: Note[] }, consequence: string, work: Promise<T>): Promise<T | null> {
  try {
    return await work
  } catch (error) {
    warn(owner, `${consequence} ${survivable(error)}`)
    return null
  }
}

/** An artifact's result, which the steps of a command fill in. Until one gives it a verdict, that is `error`. */
export function newArtifact(fields: Partial<ArtifactResult>): ArtifactResult {
  return {
    file: '',
    sha256: null,
    size: null,
    project: '',
    package: '',
    version: '',
    baseline: null,
    baselineReason: '',
    upload: null,
    verdict: 'error',
    scanStatus: null,
    reportUrl: null,
    blocks: [],
    assessments: [],
    checks: [],
    unexamined: null,
    findings: [],
    findingsComplete: false,
    changes: null,
    dependencies: null,
    submission: null,
    reports: [],
    attached: [],
    notes: [],
    error: null,
    ...fields,
  }
}

/** Runs a step for one artifact. A failure is that artifact's error, and the others go on. */
export async function attempt<T>(artifact: ArtifactResult, step: () => Promise<T>): Promise<T | null> {
  try {
    return await step()
  } catch (error) {
    artifact.verdict = 'error'
    artifact.error = toProblem(error)
    return null
  }
}
