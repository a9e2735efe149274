import { codeOf } from '../core/errors.js'
import { Secrets } from '../core/secrets.js'
import type { Log } from '../ports/log.js'
import { flatten, logLine } from '../render/escape.js'
import { watchForCancellation } from '../system/clock.js'
import { readSecret, readVariable, SECRET_VARIABLES, type SecretName } from './environment.js'

export interface Streams {
  out(text: string): void
  err(text: string): void
}

/** What JSON leaves as it is, but a runner or a terminal would act on. */
const ACTIVE_IN_JSON = /#(?=#(?:vso|teamcity)?\[)|[\u007f-\u009f\p{Zl}\p{Zp}\p{Cf}]/giu

/** All that the CLI prints goes through here: results to standard output, everything else to standard error. */
export class Terminal {
  readonly secrets = new Secrets()
  showsDebug = false

  readonly log: Log = {
    info: (message) => this.streams.err(this.line(message)),
    debug: (message) => void (this.showsDebug && this.log.info(`debug: ${message}`)),
  }

  constructor(
    private readonly streams: Streams,
    /** Aborts on Ctrl-C, SIGTERM and SIGHUP. */
    readonly cancellation: AbortSignal = new AbortController().signal,
  ) {}

  out(line: string): void {
    this.streams.out(this.line(line))
  }

  /** Parses back to `value`, less its secrets. */
  json(value: unknown): void {
    const text = JSON.stringify(value ?? null, (_, member: unknown) => this.redactMember(member), 2)
    this.streams.out(`${text.replace(ACTIVE_IN_JSON, unicodeEscape)}\n`)
  }

  /** Leaves the cursor on the line, for an answer. */
  prompt(question: string): void {
    this.streams.err(this.line(question).replace(/\n$/, ' '))
  }

  /** For a command that reads no secret, but prints the emulator's dummies, which the environment may already hold. */
  withoutSecrets(): Terminal {
    return new Terminal(this.streams, this.cancellation)
  }

  /** Redacted twice, since dropping invisible characters can put a secret together. */
  private line(text: string): string {
    return `${logLine(this.secrets.redact(flatten(this.secrets.redact(text))))}\n`
  }

  /** Redacting the finished text could break its syntax. */
  private redactMember(member: unknown): unknown {
    if (typeof member === 'string') return this.secrets.redact(member)
    if (typeof member !== 'object' || member === null || Array.isArray(member)) return member
    return Object.fromEntries(Object.entries(member).map(([key, value]) => [this.secrets.redact(key), value]))
  }
}

function unicodeEscape(text: string): string {
  return text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

/** The terminal of this process. */
export function openTerminal(): Terminal {
  const { stdout, stderr } = process
  const streams = { out: (text: string) => void stdout.write(text), err: (text: string) => void stderr.write(text) }
  const terminal = new Terminal(streams, watchForCancellation())
  terminal.showsDebug = readVariable('RUNNER_DEBUG') === '1'
  for (const name of Object.values(SECRET_VARIABLES).flat()) terminal.secrets.add(readVariable(name))
  for (const name of Object.keys(SECRET_VARIABLES)) terminal.secrets.add(readSecret(name as SecretName))

  stderr.on('error', () => undefined)
  stdout.on('error', (error) => {
    // A reader such as `head` has seen enough. Any other failure has lost the result.
    if (codeOf(error) === 'EPIPE') return
    terminal.log.info(`Error: Could not write to standard output (${codeOf(error)}).`)
    process.once('exit', () => (process.exitCode = 2))
  })
  return terminal
}
