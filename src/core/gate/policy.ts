import { parseFailOn, type FailOn } from './fail-on.js'

/** It covers what matches all that it names. */
export interface Waiver {
  reason: string
  /** The last day on which it holds, as YYYY-MM-DD in UTC. */
  expires: string
  rule?: string | undefined
  advisory?: string | undefined
  path?: string | undefined
  purl?: string | undefined
  package?: string | undefined
  sha256?: string | undefined
  /** Its file and line. */
  origin: string
}

export const WAIVER_CRITERIA = ['rule', 'advisory', 'path', 'purl', 'package', 'sha256'] as const

export interface Policy {
  failOn: FailOn
  onlyNew: boolean
  waivers: Waiver[]
}

export type PartialPolicy = { [Key in keyof Policy]?: Policy[Key] | undefined }

export const DEFAULT_POLICY_FILE = '.github/artifact-gate.yml'

/** Inputs win over the file. */
export function combinePolicy(inputs: Omit<PartialPolicy, 'waivers'>, file: PartialPolicy): Policy {
  return {
    failOn: inputs.failOn ?? file.failOn ?? parseFailOn('fail'),
    onlyNew: inputs.onlyNew ?? file.onlyNew ?? false,
    waivers: file.waivers ?? [],
  }
}

/**
 * What a change does to the policy file, given the paths that it changes, or null when those are unknown.
 * `alone`: it changes nothing else, so it is judged by its own copy, or the waiver for a red branch could never merge.
 */
export function policyChangeOf(changed: readonly string[] | null, path: string): 'alone' | 'among-others' | 'none' {
  if (changed === null || changed.length === 0) return 'among-others'
  if (!changed.includes(path)) return 'none'
  return changed.every((each) => each === path) ? 'alone' : 'among-others'
}
