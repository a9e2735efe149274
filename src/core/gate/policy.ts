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
