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

/** The CVE id of each GHSA id that is known to have one. Keys are in lower case. */
export type Aliases = ReadonlyMap<string, string>

export interface Policy {
  failOn: FailOn
  onlyNew: boolean
  waivers: Waiver[]
  aliases?: Aliases
}

export type PartialPolicy = { [Key in keyof Policy]?: Policy[Key] | undefined }

export const MAX_POLICY_BYTES = 1 << 20

export const DEFAULT_POLICY_FILE = '.github/artifact-gate.yml'
export const DEFAULT_POLICY_FILES = [DEFAULT_POLICY_FILE, '.github/artifact-gate.yaml']

/** Whether a file looks meant as the policy file, and is not read as one. At the top, a JSON file can be a result. */
export function isMisplacedPolicy(path: string): boolean {
  const [, folder, ending] =
    /^(\.?github\/)?\.?art[ie]facts?[-_. ]?gate(?:[-_.](?:policy|config))?((?:\.\w+)*)\s*$/i.exec(path) ?? []
  if (ending === undefined || DEFAULT_POLICY_FILES.includes(path)) return false
  return /^\.ya?ml(\.ya?ml|\.txt)?$/i.test(ending) || (folder !== undefined && /^\.(json|toml|txt)$/i.test(ending))
}

/** Inputs win over the file. */
export function combinePolicy(inputs: Omit<PartialPolicy, 'waivers'>, file: PartialPolicy): Policy {
  return {
    failOn: inputs.failOn ?? file.failOn ?? parseFailOn('fail'),
    onlyNew: inputs.onlyNew ?? file.onlyNew ?? false,
    waivers: file.waivers ?? [],
  }
}

/**
 * What a change does to the policy file, under any of its `names`, given the paths that it changes, or null when those are unknown.
 * `alone`: it changes nothing else, so it is judged by its own copy, or the waiver for a red branch could never merge.
 */
export function policyChangeOf(
  changed: readonly string[] | null,
  names: readonly string[],
): 'alone' | 'among-others' | 'none' {
  if (changed === null || changed.length === 0) return 'among-others'
  if (!changed.some((each) => names.includes(each))) return 'none'
  return changed.every((each) => names.includes(each)) ? 'alone' : 'among-others'
}
