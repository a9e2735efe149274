import { GateError } from '../core/errors.js'
import { nameProblem, type PackageRef, type VersionRef } from '../core/versions/names.js'
import type { Parser } from '../core/options/parsers.js'

export function anyText(text: string): string {
  if (text.trim() === '') throw new GateError('is empty')
  return text
}

export function wholeNumber(min: number, max?: number): Parser<number> {
  return (text) => {
    const number = /^\d{1,15}$/.test(text.trim()) ? Number(text) : NaN
    if (number >= min && number <= (max ?? Infinity)) return number
    throw new GateError(`is not a whole number from ${min} ${max === undefined ? 'up' : `to ${max}`}`)
  }
}

export function portalName(text: string): string {
  const problem = nameProblem(text)
  if (problem !== null) throw new GateError(problem)
  return text
}

/** No name can hold `/` or `@`, so the split is never ambiguous. A missing part is refused, never read as the parent. */
function parts(text: string, shape: RegExp, kinds: string[], example: string): string[] {
  const names = shape.exec(text)?.slice(1)
  if (names === undefined) throw new GateError(`is not of that form, such as \`${example}\``)
  names.forEach((name, index) => {
    const problem = nameProblem(name)
    if (problem !== null) throw new GateError(`has a ${kinds[index]} name that ${problem}`)
  })
  return names
}

export function packageRef(text: string): PackageRef {
  const [project = '', name = ''] = parts(text, /^([^/]*)\/(.*)$/s, ['project', 'package'], 'shop/web')
  return { project, package: name }
}

export function versionRef(text: string): VersionRef {
  const kinds = ['project', 'package', 'version']
  const [project = '', name = '', version = ''] = parts(text, /^([^/]*)\/([^@]*)@(.*)$/s, kinds, 'shop/web@1.2.0')
  return { project, package: name, version }
}
