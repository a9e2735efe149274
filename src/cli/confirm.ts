import { createInterface } from 'node:readline'
import { GateError } from '../core/errors.js'
import { toggle } from './inputs.js'
import type { Terminal } from './terminal.js'

export const yes = toggle('do not ask first', 'y')

/** Without a terminal there is nobody to ask, and piped text is no consent. */
export function cannotAsk(values: { yes: boolean }): (string | false)[] {
  return [!values.yes && !process.stdin.isTTY && 'A delete needs --yes when there is no terminal to ask on.']
}

/** Throws unless the answer is yes. */
export async function confirm(
  verb: 'Delete' | 'Replace',
  what: string,
  terminal: Terminal,
  signal: AbortSignal,
  input: NodeJS.ReadableStream = process.stdin,
): Promise<void> {
  terminal.prompt(`${verb} ${what}? This cannot be undone. [y/N]`)
  const reader = createInterface({ input, signal })
  const answer = await new Promise<string>((resolve) => reader.once('line', resolve).once('close', () => resolve('')))
  reader.close()
  if (!/^y(?:es)?$/i.test(answer.trim())) throw new GateError(`Nothing was ${verb.toLowerCase()}d.`)
}
