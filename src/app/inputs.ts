import { onMissingToken } from '../core/options/missing-token.js'
import { inputError, missingInputs } from '../core/options/read.js'
import { nameProblem } from '../core/versions/names.js'
import type { LocalFile } from '../ports/files.js'
import { Skip, type Run } from './run.js'

/** Gathers what is wrong with a command's inputs, so that all of it is told at once, before the first request. */
export class InputCheck {
  private readonly problems: string[]

  constructor(
    private readonly run: Pick<Run, 'inputs' | 'options' | 'event' | 'repositoryName' | 'files' | 'secretName'>,
  ) {
    this.problems = [...run.inputs.problems]
  }

  add(...problems: string[]): void {
    this.problems.push(...problems)
  }

  /** For a credential that is empty. Where GitHub withheld it, the address may be a withheld secret too. */
  missingCredential(input: 'token' | 'community-token'): void {
    const { event, options } = this.run
    const { skip, message } = onMissingToken(event.untrusted, options.onMissingToken, this.run.secretName(input))
    if (!skip) return this.add(message)
    this.finish()
    throw new Skip({ level: 'warning', message })
  }

  requirePortal(): void {
    if (!this.run.inputs.given.has('token')) this.missingCredential('token')
    this.add(...missingInputs(this.run.inputs, 'portalUrl', 'organization', 'group'))
  }

  project(): string {
    const { options, repositoryName, inputs } = this.run
    const project = options.project ?? repositoryName
    if (project === null) this.add(...missingInputs(inputs, 'project'))
    else this.legal('project', project)
    return project ?? ''
  }

  legal(input: 'project' | 'package' | 'version', name: string): string {
    const problem = nameProblem(name)
    if (problem !== null) this.add(`The ${input} name "${name}" ${problem}. Set \`${input}\`.`)
    return name
  }

  async files(input: string, patterns: readonly string[] | undefined): Promise<LocalFile[]> {
    if (patterns === undefined) return []
    const { files, unmatched } = await this.run.files.find(patterns)
    this.add(...unmatched.map((line) => `\`${input}\` matches no file with "${line}".`))
    return files
  }

  finish(): void {
    if (this.problems.length > 0) throw inputError(this.problems)
  }
}
