import { toProblem } from '../core/errors.js'
import type { ArtifactResult } from '../core/model/result.js'
import { worstVerdict, type Verdict } from '../core/model/status.js'
import { Notes } from '../core/notes.js'

/** One artifact on its way through the stages: what they have returned, and what the result shows of that. */
export interface Item<State> {
  readonly result: ArtifactResult
  /** Null once there is an error. */
  readonly state: State | null
}

/** The part of a stage's value that goes into the result. */
export interface Shown {
  shown?: Partial<ArtifactResult>
}

/** Until a stage gives it another, its verdict is `error`. */
export function newItem<State>(fields: Partial<ArtifactResult>, state: State): Item<State> {
  const result: ArtifactResult = {
    ...{ file: '', sha256: null, size: null, project: '', package: '', version: '' },
    ...{ baseline: null, baselineReason: '', upload: null },
    ...{ verdict: 'error', scanStatus: null, reportUrl: null, blocks: [], assessments: [], checks: [] },
    ...{ unexamined: null, findings: [], findingsComplete: false, changes: null, dependencies: null },
    ...{ submission: null, reports: [], attached: [], notes: [], error: null },
    ...fields,
  }
  return { result, state }
}

type After<State, Value> = Value extends object ? State & Value : State

export type Stage<State, Value> = (state: State, notes: Notes, result: ArtifactResult) => Value | Promise<Value>

/** Runs one stage, unless an earlier one has failed. A failure is this artifact's error, and the others go on. */
export async function advance<State, Value extends object | void>(
  { result, state }: Item<State>,
  stage: Stage<State, Value>,
): Promise<Item<NoInfer<After<State, Value>>>> {
  if (state === null) return { result, state: null }
  const notes = new Notes()
  let value: Shown
  try {
    value = (await stage(state, notes, result)) ?? {}
  } catch (error) {
    value = { shown: { error: toProblem(error) } }
  }
  const next = { ...result, ...value.shown, notes: [...result.notes, ...notes.all, ...(value.shown?.notes ?? [])] }
  if (next.error) return { result: { ...next, verdict: 'error' }, state: null }
  return { result: next, state: { ...state, ...value } as After<State, Value> }
}

export function verdictOf(items: readonly Item<unknown>[]): Verdict {
  return worstVerdict(items.map(({ result }) => result.verdict))
}
