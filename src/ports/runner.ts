import type { Outputs } from '../core/options/table.js'

/** Where a run's result goes on the machine that runs it: a workflow step, or a terminal. */
export interface Runner {
  setOutputs(outputs: Outputs): void
  /** Leaves names for the later steps of the job. Says whether an earlier step has left one of them, if any has left word. */
  claim(names: string[]): 'taken' | 'free' | 'unknown'
  /** Null where there is no job summary. */
  writeSummary: ((markdown: string) => Promise<void>) | null
}
