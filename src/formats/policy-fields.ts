import * as v from 'valibot'
import { GateError } from '../core/errors.js'
import { boolean, textUpTo, type Parser } from '../core/options/parsers.js'
import { unquoted } from '../core/options/typing.js'
import { shortened } from './wire.js'

// The kinds of value that the policy file's keys take.

const MAX_FIELD_LENGTH = 4096

export function withHyphens(parse: Parser<string>): Parser<string> {
  return (text) => parse(text.replace(/\p{Pd}/gu, '-'))
}

/** A mistake in one entry of a list or mapping, which has a line of its own. */
class EntryMistake extends GateError {
  constructor(
    readonly key: string | number,
    message: string,
  ) {
    super(message)
  }
}

export function inEntry<Value>(key: string | number, parse: () => Value): Value {
  try {
    return parse()
  } catch (error) {
    throw error instanceof GateError ? new EntryMistake(key, error.message) : error
  }
}

export function parsedBy<Input, Value>(parse: (input: Input) => Value): v.RawTransformAction<Input, Value> {
  return v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
    try {
      return parse(value)
    } catch (error) {
      if (!(error instanceof GateError)) throw error
      const entry = error instanceof EntryMistake && error
      const message = shortened(error.message)
      addIssue(
        entry
          ? { message, path: [{ type: 'unknown', origin: 'value', input: value, key: entry.key, value }] }
          : { message },
      )
      return NEVER
    }
  })
}

interface Form {
  /** The valid values, where not any text will do. */
  takes?: string
  fit?: Parser<string>
}

export function filled<Value>(
  parse: Parser<Value>,
  { takes, fit = textUpTo(MAX_FIELD_LENGTH) }: Form = {},
): Parser<Value> {
  const advice = takes ? `It takes ${takes}` : 'A value that starts with `#` needs quotes around it'
  return (typed) => {
    const text = unquoted(typed)
    if (text === '') throw new GateError(`is empty. ${advice}`)
    return parse(fit(text))
  }
}

export function field<Value>(about: string, parse: Parser<Value>, form: Form = {}): v.GenericSchema<string, Value> {
  return v.pipe(v.string(`must be ${form.takes ?? 'text'}`), v.description(about), parsedBy(filled(parse, form)))
}

/** One id, or a list of them. */
export function ids(about: string, parse: Parser<string>): v.GenericSchema<string | string[], string[]> {
  const one = filled(parse)
  return v.pipe(
    v.union([v.string(), v.array(v.string())], 'must be an id or a list of ids'),
    v.description(about),
    parsedBy((given) => {
      if (typeof given === 'string') return [one(given)]
      if (given.length === 0) throw new GateError('is an empty list')
      return given.map((id, index) => inEntry(index, () => one(id)))
    }),
  )
}

export function flag(about: string): v.GenericSchema<boolean | string, boolean> {
  return v.pipe(
    v.union([v.boolean(), v.string()], 'must be true or false'),
    v.description(about),
    parsedBy((value) => boolean(unquoted(`${value}`))),
  )
}

export function matching(pattern: RegExp, problem: string): Parser<string> {
  return (text) => {
    if (!pattern.test(text)) throw new GateError(problem)
    return text
  }
}
