import * as core from '@actions/core'
import { appendFile } from 'node:fs/promises'
import { execute } from '../app/execute.js'
import { logViewOf } from '../app/publish/views.js'
import { GateError, messageOf, toProblem } from '../core/errors.js'
import { letsJobPass } from '../core/model/result.js'
import { readInputs } from '../core/options/read.js'
import { Secrets } from '../core/secrets.js'
import { TOOL_VERSION } from '../core/tool.js'
import type { Runner } from '../ports/runner.js'
import { logLine } from '../render/escape.js'
import { watchForCancellation } from '../system/clock.js'
import { explainDiskError } from '../system/disk.js'
import { exitWhenFlushed } from '../system/exit.js'
import { respellProxyVariables } from '../system/proxy-variables.js'
import { maskCredentials } from '../wiring/credentials.js'
import { createWorld, type Host } from '../wiring/world.js'

// Only a run that reaches its end says otherwise, so that no accident looks like a pass.
process.exitCode = 1

const variable = (name: string): string => process.env[name] ?? ''
const input = (name: string): string =>
  core.getInput(name) || (name === 'token' ? variable('RLPORTAL_ACCESS_TOKEN') : '')
const secrets = new Secrets(core.setSecret)
const inert = (text: string): string => logLine(secrets.redact(text))

async function writeSummary(markdown: string): Promise<void> {
  const path = variable('GITHUB_STEP_SUMMARY')
  await appendFile(path, markdown).catch((error: unknown) => {
    throw explainDiskError(error, 'write', path)
  })
}

const CLAIMS = 'ARTIFACT_GATE_CLAIMS'

const runner: Runner = {
  claim(names) {
    const earlier = variable(CLAIMS).split(' ').filter(Boolean)
    // The dash is word from a step that claims nothing.
    if (variable('GITHUB_ENV') !== '') core.exportVariable(CLAIMS, [...new Set(['-', ...earlier, ...names])].join(' '))
    if (earlier.length === 0) return 'unknown'
    return names.some((name) => earlier.includes(name)) ? 'taken' : 'free'
  },
  setOutputs(outputs) {
    try {
      for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value)
    } catch (error) {
      throw new GateError(`Could not write to \`GITHUB_OUTPUT\`: ${messageOf(error)}`, "Check the runner's disk.")
    }
  },
  writeSummary: variable('GITHUB_STEP_SUMMARY') === '' ? null : writeSummary,
}

function crash(error: unknown): void {
  const { message, remedy } = toProblem(error)
  core.setFailed(secrets.redact(`${message}\n${remedy}`))
  core.setOutput('verdict', 'error')
}

async function main(): Promise<void> {
  const proxyWarnings = respellProxyVariables(process.env)
  maskCredentials(secrets, input, variable)
  core.info(`artifact-gate ${TOOL_VERSION}`)
  for (const warning of proxyWarnings) core.warning(warning)
  const inputs = readInputs(input)
  const host: Host = {
    variable,
    secrets,
    runner,
    workspace: variable('GITHUB_WORKSPACE') || process.cwd(),
    tagsFrom: 'github',
    cancellation: watchForCancellation(),
    secretName: (name) => `\`${name}\``,
    log: { info: (message) => core.info(inert(message)), debug: (message) => core.debug(inert(message)) },
  }
  const { result, warnings } = await execute(await createWorld(host, inputs), inputs)
  const { renderTerminal } = await import('../render/terminal.js')
  const { renderAnnotations } = await import('../render/annotations.js')
  const shown = await logViewOf(result)
  for (const line of renderTerminal(shown)) core.info(line)
  for (const { level, message, title, file, line } of renderAnnotations(shown, warnings)) {
    core[level](message, { title, file, startLine: line })
  }
  process.exitCode = letsJobPass(result) ? 0 : 1
}

// A log that nobody reads any more is no reason to stop, and could not be told of it.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined)
// Only once, so that a failure in reporting a failure cannot loop.
process.once('uncaughtException', (error) => {
  crash(error)
  void exitWhenFlushed()
})
void main().catch(crash).then(exitWhenFlushed)
