/** What every surface says about the policy that judged a run. Plain text: the caller escapes it. */

import type { PolicyRecord, Setting } from '../core/model/policy-record.js'
import type { ArtifactResult, Result } from '../core/model/result.js'
import { clip, clipMiddle } from './escape.js'

const INPUT_NAMES: Record<keyof PolicyRecord['settings'], string> = {
  failOn: 'fail-on',
  onlyNew: 'only-new',
  onlyFixable: 'only-fixable',
  fixBy: 'fix-by',
  maxWaiverDays: 'max-waiver-days',
}

/** The settings that inputs gave, by the inputs' names. */
export function policyInputs({ policy }: Result): [name: string, value: string][] {
  return Object.entries(INPUT_NAMES).flatMap(([key, name]) => {
    const setting = policy?.settings[key as keyof typeof INPUT_NAMES]
    return setting?.from === 'input' ? [[name, setting.value] as [string, string]] : []
  })
}

function loosened({ policy }: Result): (Setting & { name: string })[] {
  return Object.entries(INPUT_NAMES).flatMap(([key, name]) => {
    const setting = policy?.settings[key as keyof typeof INPUT_NAMES]
    return setting?.loosens === undefined ? [] : [{ ...setting, name }]
  })
}

/** No other level than `never` allows what the service fails. */
function letsMalwareThrough({ assessments, findings }: ArtifactResult): boolean {
  return (
    assessments.some(({ name, status, outcome }) => name === 'malware' && status === 'fail' && outcome === 'allowed') ||
    findings.some(
      ({ assessment, status, state, blocking, liftedBy }) =>
        assessment === 'malware' && status === 'fail' && state !== 'fixed' && !blocking && liftedBy === null,
    )
  )
}

/** What the headline must not leave out, in our own words. */
export function policyCaveats(result: Result): string[] {
  const names = loosened(result).map(({ name }) => name)
  const inputs = names.length === 1 ? 'an input loosens' : 'inputs loosen'
  return [
    ...(result.artifacts.some(letsMalwareThrough) ? ['malware=never lets malware through'] : []),
    ...(names.length > 0 ? [`${inputs} the policy file's ${names.join(', ')}`] : []),
  ]
}

/** The two values of each setting that an input loosens. */
export function looseningSentences(result: Result): string[] {
  const path = clipMiddle(result.policy?.path ?? '', 100)
  const quoted = (value: string): string => (value === '' ? 'empty' : `\`${clip(value, 150)}\``)
  return loosened(result).map(
    ({ name, value, loosens = '' }) =>
      `The input \`${name}\` is ${quoted(value)}, where \`${path}\` says ${quoted(loosens)}.`,
  )
}

/** A result of an earlier release has no record of its policy. */
export function isOnlyNewOn({ policy, artifacts }: Result): boolean {
  if (policy) return policy.settings.onlyNew.value === 'true'
  return artifacts.some(({ findings }) => findings.some(({ liftedBy }) => liftedBy === 'only-new'))
}
