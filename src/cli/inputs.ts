import { Argument, Option, type Command } from 'commander'
import { inputName } from '../core/options/table.js'
import { GateError } from '../core/errors.js'
import type { Parser } from '../core/options/parsers.js'
import { unquoted } from '../core/options/typing.js'
import { variableOf } from './environment.js'

/** One argument or flag of an operation. Declaring it gives the way to read it once the command line is parsed. */
export interface Input<T> {
  declare: (command: Command, name: string) => { label: string; read(): T }
}

export type Inputs = Record<string, Input<unknown>>
export type Values<Declared extends Inputs> = {
  [Key in keyof Declared]: Declared[Key] extends Input<infer T> ? T : never
}

export const CONNECTION_HEADING = 'Connection:'

export function argument<T>(placeholder: string, help: string, parse: Parser<T>): Input<T> {
  return {
    declare: (command) => {
      const position = command.registeredArguments.length
      command.addArgument(new Argument(`<${placeholder}>`, help))
      return { label: `<${placeholder}>`, read: () => parse(command.processedArgs[position] as string) }
    },
  }
}

/** One or more, at the end of the command line. */
export function argumentList<T>(placeholder: string, help: string, parse: Parser<T>): Input<T[]> {
  return {
    declare: (command) => {
      command.addArgument(new Argument(`<${placeholder}...>`, help))
      return { label: `A <${placeholder}>`, read: () => (command.processedArgs.at(-1) as string[]).map(parse) }
    },
  }
}

function flag<Raw, T>(build: (name: string) => Option, convert: (raw: Raw | undefined, name: string) => T): Input<T> {
  return {
    declare: (command, name) => {
      const option = build(name)
      command.addOption(option)
      return {
        label: `--${name}`,
        read: () => convert(command.getOptionValue(option.attributeName()) as Raw | undefined, name),
      }
    },
  }
}

export function toggle(help: string, letter?: string): Input<boolean> {
  return flag((name) => new Option(`${letter ? `-${letter}, ` : ''}--${name}`, help), Boolean)
}

/** An empty value is the same as none, as an unset shell variable gives one. */
export function option<T>(placeholder: string, help: string, parse: Parser<T>): Input<T | undefined> {
  return flag(
    (name) => new Option(`--${name} <${placeholder}>`, help),
    (text?: string) => (text ? parse(text) : undefined),
  )
}

/** For a field that an empty value clears. */
export function clearable<T>(placeholder: string, help: string, parse: Parser<T>): Input<T | null | undefined> {
  return flag(
    (name) => new Option(`--${name} <${placeholder}>`, `${help}; empty clears it`),
    (text?: string) => (text === undefined ? undefined : text === '' ? null : parse(text)),
  )
}

export function requiredOption<T>(placeholder: string, help: string, parse: Parser<T>): Input<T> {
  return flag(
    (name) => new Option(`--${name} <${placeholder}>`, `${help} (required)`),
    (text?: string) => {
      if (!text?.trim()) throw new GateError('is required')
      return parse(text)
    },
  )
}

export function repeatable<T>(placeholder: string, help: string, parse: Parser<T>): Input<T[]> {
  const collect = (text: string, earlier: string[] = []): string[] => [...earlier, text]
  return flag(
    (name) => new Option(`--${name} <${placeholder}>`, `${help} (repeatable)`).argParser(collect),
    (texts: string[] = []) => texts.map(parse),
  )
}

/** A flag that the environment can also give. An empty flag does not fall back on it, and so never picks another group. */
export function setting<T>(
  placeholder: string,
  help: string,
  parse: Parser<T>,
  required = false,
): Input<T | undefined> {
  return flag(
    (name) => new Option(`--${name} <${placeholder}>`, help).env(variableOf(name)).helpGroup(CONNECTION_HEADING),
    (text: string | undefined, name) => {
      if (text?.trim()) return parse(unquoted(text))
      if (required) throw new GateError(`is required, here or in ${variableOf(name)}`)
      return undefined
    },
  )
}

/** Declares inputs on a command. The function that it gives reads them all, and adds a line to `problems` for each bad one. */
export function declareInputs<Declared extends Inputs>(
  command: Command,
  inputs: Declared,
): (problems: string[]) => Values<Declared> {
  const declared = Object.entries(inputs).map(([key, input]) => ({
    key,
    reader: input.declare(command, inputName(key)),
  }))
  return (problems) => {
    const values: Record<string, unknown> = {}
    for (const { key, reader } of declared) {
      try {
        values[key] = reader.read()
      } catch (error) {
        if (!(error instanceof GateError)) throw error
        problems.push(`${reader.label} ${error.message}.`)
      }
    }
    return values as Values<Declared>
  }
}
