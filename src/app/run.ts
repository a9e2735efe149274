import type { Note, Result } from '../core/model/result.js'
import type { Inputs, Options } from '../core/options/read.js'
import type { Origin, World } from '../ports/world.js'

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
