import type { Command } from 'commander'
import { SECRET_VARIABLES } from './environment.js'

/** Ends a command's help with examples, each given without the program's name. The reference page reads them there. */
export function addExamples(command: Command, examples: readonly string[]): void {
  const heading = examples.length === 1 ? 'Example:' : 'Examples:'
  command.addHelpText('after', ['', heading, ...examples.map((example) => `  artifact-gate ${example}`)].join('\n'))
}

export function environmentHelp(): string {
  const secrets = Object.entries(SECRET_VARIABLES).map(
    ([name, variables]) => `  ${name.padEnd(20)}${variables.join(' or ')}`,
  )
  const exitCodes = 'Exit codes: 0 for success, 1 for the verdict `fail`, 2 for any error.'
  return ['', 'Secrets come from the environment, never from flags:', ...secrets, '', exitCodes].join('\n')
}
