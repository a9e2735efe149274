import type { Policy } from '../core/gate/policy.js'
import type { SourcedPolicy } from '../core/gate/record.js'
import type { Note, Result } from '../core/model/result.js'
import type { Inputs, Options } from '../core/options/read.js'
import type { Origin, World } from '../ports/world.js'
import { openPast, type Past } from './history/index.js'
import { loadPolicy } from './judge/policy.js'

/** One run of one command. Only a command sees all of it, and gives each stage the part that the stage needs. */
export interface Run extends World, Origin {
  id: string
  inputs: Inputs
  options: Options
  /** The tag being released. */
  tag: string | null
}

/** Ends a run with the verdict `skipped`. */
export class Skip extends Error {
  constructor(
    readonly note: Note,
    readonly skippedFor?: Result['skippedFor'],
  ) {
    super(note.message)
  }
}

/** Gives the function that reads the policy, once. */
export function policyOf(run: Run): () => Promise<SourcedPolicy> {
  let policy: Promise<SourcedPolicy> | undefined
  return () => (policy ??= loadPolicy(run, run.event, run.options, run.notes))
}

export function pastOf(run: Run, policy: () => Promise<Policy>): Past {
  return openPast(run, { ...run.options, tag: run.tag, event: run.event }, policy, run.notes)
}
