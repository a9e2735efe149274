import { GateError } from '../core/errors.js'
import { nameProblem, type PackageRef, type VersionRef } from '../core/names.js'
import { formatCount } from '../render/units.js'
import type { Parser } from './inputs.js'

export function anyText(text: string): string {
  if (text.trim() === '') throw new GateError('is empty')
  return text
}

/** The service counts characters, not UTF-16 units. */
export function textUpTo(maxLength: number): Parser<string> {
  return (text) => {
    if ([...text].length > maxLength) throw new GateError(`is longer than ${formatCount(maxLength)} characters`)
    return text
  }
}

/** Takes any letter case, and gives the listed spelling. */
export function oneOf<Word extends string>(words: readonly Word[]): Parser<Word> {
  return (text) => {
    const word = words.find((known) => known.toLowerCase() === text.trim().toLowerCase())
    if (word === undefined) throw new GateError(`is not one of ${words.join(', ')}`)
    return word
  }
}

export function trueOrFalse(text: string): boolean {
  return oneOf(['true', 'false'])(text) === 'true'
}

export function wholeNumber(min: number, max?: number): Parser<number> {
  return (text) => {
    const number = /^\d{1,15}$/.test(text.trim()) ? Number(text) : NaN
    if (number >= min && number <= (max ?? Infinity)) return number
    throw new GateError(`is not a whole number from ${min} ${max === undefined ? 'up' : `to ${max}`}`)
  }
}

/** Bytes, `500MB` (powers of 1,000) or `2GiB` (powers of 1,024). */
export function byteSize(text: string): number {
  const [, amount, prefix = '', binary] = /^(\d+(?:\.\d+)?) ?(?:([kmgt])(i)?)?b?$/i.exec(text.trim()) ?? []
  const power = prefix === '' ? 0 : 'kmgt'.indexOf(prefix.toLowerCase()) + 1
  const bytes = Math.round(Number(amount) * (binary ? 1024 : 1000) ** power)
  if (!(bytes >= 1 && Number.isSafeInteger(bytes))) throw new GateError('is not a size such as `500MB` or `2GiB`')
  return bytes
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
