import { InvalidArgumentError, Option, type Command } from 'commander'
import { execute } from '../app/execute.js'
import { logViewOf } from '../app/publish/views.js'
import { survivable } from '../core/errors.js'
import { COMMANDS, letsJobPass, type Command as GateCommand } from '../core/model/result.js'
import { boolean } from '../core/options/parsers.js'
import { readInputs } from '../core/options/read.js'
import { inputName, OPTION_ENTRIES, type OptionKey, type OptionSpec } from '../core/options/table.js'
import { TOOL_VERSION } from '../core/tool.js'
import { renderTerminal } from '../render/terminal.js'
import { maskCredentials } from '../wiring/credentials.js'
import { createWorld } from '../wiring/world.js'
import { readSecret, readVariable, SECRET_VARIABLES, variableOf, type SecretName } from './environment.js'
import { addExamples } from './help.js'
import { CONNECTION_HEADING } from './inputs.js'
import { versionRef } from './parsers.js'
import { readRepeated } from './repeated-flags.js'
import type { Terminal } from './terminal.js'

const HELP: Record<GateCommand, [summary: string, example: string]> = {
  scan: [
    'Upload artifacts, compare them with the previous tag, and judge them',
    "--artifacts 'dist/*.tgz' --tag v1.2.0",
  ],
  submit: ['Upload artifacts and return without a verdict', '--artifacts app.zip --report-dir submitted'],
  collect: ['Wait for the artifacts of `submit` runs, and judge them', "--from 'submitted/*.json' --expected-count 2"],
  evaluate: ['Judge saved reports, with no service', '--from new.rl.json --baseline-from old.rl.json --only-new'],
  dependencies: ['Check open-source packages against the Community catalogue', '--base main'],
  approve: ['Approve a version, unless it is already', '--package app.zip --tag v1.2.0'],
  reject: ['Reject a version, unless it is already', "--package app.zip --tag v1.2.0 --reason 'Failed review'"],
  revoke: ['Revoke the approval of a version', "--package app.zip --tag v1.2.0 --reason 'Recalled'"],
  cleanup: ['Delete the previews of closed pull requests', '--project app --dry-run'],
  adopt: ['Store a release that has shipped already, as the first baseline', '--artifacts app-1.1.0.zip --tag v1.1.0'],
  explain: ['Judge a stored version by the local policy, and change nothing', 'app/app.zip@pr-7 --only-new'],
  verify: [
    'Check that files are the bytes of a release that may still be used',
    '--artifacts app-1.2.0.zip --require approved',
  ],
  monitor: [
    'Judge the releases that have shipped, as they stand today',
    '--project app --watch majors --look-up-packages',
  ],
  doctor: ['Try the set-up against the Portal, and report what it does', '--project app'],
}

/** For the inputs that mean something else to a command. */
const OWN_WORDS: Partial<Record<GateCommand, Partial<Record<OptionKey, string>>>> = {
  monitor: {
    package: 'The packages to watch. `{name}` stands for anything, as in `cli-{name}`.',
    onlyNew:
      'Let through findings that the result file attached to the release lists, unless they have grown worse. Malware still blocks.',
  },
}

/** These can also come from the environment, as for every other command. */
const CONNECTION: OptionKey[] = [
  'portalUrl',
  'organization',
  'group',
  'purlType',
  'timeout',
  'traceFile',
  'communityUrl',
  'communityUser',
]
const FROM_ENVIRONMENT: OptionKey[] = [...CONNECTION, 'importUser']
const REPEATABLE: OptionKey[] = [
  'artifacts',
  'reproArtifacts',
  'lockfiles',
  'from',
  'baselineFrom',
  'sbom',
  'baselineSbom',
  'purls',
  'reports',
  'fixBy',
  'require',
]

const NAMES: OptionKey[] = ['project', 'package', 'version']

type Flags = Partial<Record<OptionKey | 'json', string | string[] | true>>

export function registerGateCommands(program: Command, terminal: Terminal): void {
  for (const name of COMMANDS) {
    const [summary, example] = HELP[name]
    const command = program.command(name).description(summary)
    const isNamedByArgument = name === 'explain'
    for (const [key, spec] of OPTION_ENTRIES) {
      if (key !== 'command' && !(isNamedByArgument && NAMES.includes(key))) command.addOption(flagOf(key, spec, name))
    }
    if (isNamedByArgument) command.argument('<project/package@version>', 'the stored version', readRef)
    command.option('--json', 'print the result as JSON, and nothing else, on standard output')
    addExamples(command, [`${name} ${example}`])
    const typed = recordValues(command)
    command.action(() =>
      runGate(name, { ...command.opts<Flags>(), ...(command.processedArgs[0] as Flags) }, typed, terminal),
    )
  }
}

/** Every value of the flags that take one, of which commander keeps only the last. */
function recordValues(command: Command): Map<OptionKey, string[]> {
  const typed = new Map<OptionKey, string[]>()
  for (const [key] of OPTION_ENTRIES.filter(([key]) => !REPEATABLE.includes(key))) {
    command.on(`option:${inputName(key)}`, (value: string | null) =>
      typed.set(key, [...(typed.get(key) ?? []), value ?? 'true']),
    )
  }
  return typed
}

function readRef(text: string): Flags {
  try {
    return { ...versionRef(text.trim().replace(/^pkg:\w+\//i, '')) }
  } catch (error) {
    throw new InvalidArgumentError(`It ${survivable(error)}.`)
  }
}

/** Every command takes every flag, as the action takes every input, but its help shows only those that it reads. */
function flagOf(key: OptionKey, spec: OptionSpec, command: GateCommand): Option {
  const isSwitch = spec.parse === boolean || key === 'replace'
  const value = REPEATABLE.includes(key) ? '<values...>' : isSwitch ? '[value]' : '<value>'
  const fallback = spec.default ?? spec.otherwise
  const words = OWN_WORDS[command]?.[key] ?? spec.about
  const about = fallback === undefined || fallback === 'false' ? words : `${words} Default: ${fallback}.`
  const option = new Option(`--${inputName(key)} ${value}`, about).hideHelp(spec.secret || !spec.for.includes(command))
  if (FROM_ENVIRONMENT.includes(key)) option.env(variableOf(inputName(key)))
  return CONNECTION.includes(key) ? option.helpGroup(CONNECTION_HEADING) : option
}

async function runGate(
  command: GateCommand,
  flags: Flags,
  typed: Map<OptionKey, string[]>,
  terminal: Terminal,
): Promise<void> {
  const { secrets, log, cancellation } = terminal
  const variable = (name: string): string => readVariable(name) ?? ''
  const texts = new Map<string, string | undefined>()
  const misplaced: string[] = []
  const overridden: string[] = []
  for (const [key, spec] of OPTION_ENTRIES) {
    const name = inputName(key)
    const values = typed.get(key)
    const repeated = values && readRepeated(name, values)
    if (repeated?.warning) overridden.push(repeated.warning)
    const flag = repeated?.text ?? (flags[key] === undefined ? undefined : [flags[key]].flat().join('\n'))
    if (spec.secret && flag !== undefined) {
      secrets.add(flag)
      misplaced.push(
        `\`--${name}\` is no flag, since other processes can read a command line. Set ${variablesOf(name)}.`,
      )
    }
    texts.set(name, spec.secret ? readSecret(name as SecretName) : key === 'command' ? command : flag)
  }

  maskCredentials(secrets, (name) => texts.get(name), variable)
  log.info(`artifact-gate ${TOOL_VERSION}`)
  const inputs = readInputs((name) => texts.get(name))
  inputs.problems.push(...misplaced)
  inputs.warnings.push(...overridden)
  const runner = { setOutputs: () => undefined, claim: () => 'unknown' as const, writeSummary: null }
  const secretName = (name: string): string => `The \`${name}\`, from ${variablesOf(name)},`
  const host = {
    variable,
    secrets,
    log,
    cancellation,
    runner,
    secretName,
    workspace: process.cwd(),
    tagsFrom: 'git' as const,
    wantsBasePolicy: flags.policyRef !== undefined && inputs.options.policyRef === 'base',
  }
  const { result, warnings, outputs } = await execute(await createWorld(host, inputs), inputs)

  for (const warning of warnings) log.info(`Warning: ${warning}`)
  if (outputs['result-file']) log.info(`The result is in ${outputs['result-file']}`)
  const isInWorkflow = variable('GITHUB_ACTIONS') === 'true' || variable('GITHUB_EVENT_NAME') !== ''
  for (const line of renderTerminal(isInWorkflow ? await logViewOf(result) : result)) {
    if (flags.json || result.verdict === 'error') log.info(line)
    else terminal.out(line)
  }
  if (flags.json) terminal.json(result)
  process.exitCode = letsJobPass(result) ? 0 : result.verdict === 'fail' ? 1 : 2
}

function variablesOf(name: string): string {
  return SECRET_VARIABLES[name as SecretName].join(' or ')
}
