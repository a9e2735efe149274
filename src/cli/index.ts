#!/usr/bin/env node
import { CommanderError } from 'commander'
import { toProblem } from '../core/errors.js'
import { exitWhenFlushed } from '../system/exit.js'
import { respellProxyVariables } from '../system/proxy-variables.js'
import { createProgram } from './program.js'
import { openTerminal } from './terminal.js'

const EXIT_ERROR = 2
/** After a cancellation, a command has this long to remove its partial files. */
const CANCELLATION_GRACE_MS = 5000

// Only a command that reaches its end says otherwise, so that no accident looks like a pass.
process.exitCode = EXIT_ERROR
const terminal = openTerminal()
for (const warning of respellProxyVariables(process.env)) terminal.log.info(`Warning: ${warning}`)

function report(error: unknown): void {
  const { message, remedy } = toProblem(error)
  for (const line of `Error: ${message}\n${remedy}`.trimEnd().split('\n')) terminal.log.info(line)
  process.exitCode = EXIT_ERROR
}

// Node's own handler would exit 1, which means "fail", and would print the error unredacted.
process.on('uncaughtException', (error) => {
  report(error)
  process.exit()
})
terminal.cancellation.addEventListener('abort', () => {
  setTimeout(() => process.exit(EXIT_ERROR), CANCELLATION_GRACE_MS).unref()
})

try {
  await createProgram(terminal).parseAsync()
} catch (error) {
  // Commander has already printed the help, the version or the usage error.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_ERROR
  else report(error)
}
await exitWhenFlushed()
