import { dayOf } from '../../core/dates.js'
import { GateError, isInconclusive, MissingRevision, Refusal, survivable } from '../../core/errors.js'
import {
  combinePolicy,
  DEFAULT_POLICY_FILE,
  DEFAULT_POLICY_FILES,
  isMisplacedPolicy,
  MAX_POLICY_BYTES,
  overlongWaivers,
  policyChangeOf,
  policyError,
  type PartialPolicy,
  type Settings as PolicySettings,
} from '../../core/gate/policy.js'
import { recordSettings, type SourcedPolicy } from '../../core/gate/record.js'
import { isAbsent, type Lookup } from '../../core/lookup.js'
import type { Base, RunEvent } from '../../core/model/event.js'
import type { PolicyRecord } from '../../core/model/policy-record.js'
import type { Notes } from '../../core/notes.js'
import type { Options } from '../../core/options/read.js'
import type { Files } from '../../ports/files.js'
import type { Repository } from '../../ports/repository.js'
import type { World } from '../../ports/world.js'

type Sources = Pick<World, 'files' | 'tree' | 'repository' | 'log' | 'clock'>
type Settings = Pick<Options, 'policyFile' | 'policyRef' | keyof PolicySettings>
type Copy = { path: string; bytes: Uint8Array }
type Source = NonNullable<PolicyRecord['source']>
/** `copies` has one for each name of the policy file that exists there. `proposed` are a change's own, if unused. */
type Found = { copies: Copy[]; source: Source; proposed?: Copy[] }

const PLACES: Record<Source, string> = {
  base: 'on the base branch',
  change: 'in the change',
  commit: 'in the commit',
  workspace: 'in the workspace',
}

export async function loadPolicy(
  sources: Sources,
  event: RunEvent,
  settings: Settings,
  notes: Notes,
): Promise<SourcedPolicy> {
  const named = settings.policyFile?.replaceAll('\\', '/')
  const { copies, source, proposed = [] } = await find(sources, event, named, settings.policyRef, notes)
  const place = PLACES[source]
  const checked = (file: PartialPolicy): PartialPolicy => {
    const problems = overlongWaivers(combinePolicy(settings, file), dayOf(sources.clock.now()))
    if (problems.length > 0) throw policyError(problems)
    return file
  }
  checked(await parse(proposed, (path) => `this change's ${path}`))
  const file = checked(await parse(copies, (path) => path, notes))
  if (copies[0]) sources.log.info(`Using the policy file ${copies[0].path} ${place}.`)
  else if (named === undefined) await warnOfMisplaced(sources.files, notes)
  else {
    throw new GateError(
      `The policy file ${named} does not exist ${place}.`,
      "Check `policy-file`. A pull request is judged by its base's policy, so merge a new file before you name it.",
    )
  }
  const path = copies[0]?.path ?? DEFAULT_POLICY_FILE
  const provenance = { path, source: copies[0] ? source : null, settings: recordSettings(settings, file) }
  return { ...combinePolicy(settings, file), provenance }
}

async function parse([copy, other]: Copy[], nameOf: (path: string) => string, notes?: Notes): Promise<PartialPolicy> {
  if (!copy) return {}
  if (other) {
    throw new GateError(
      `There are two policy files: ${nameOf(copy.path)} and ${other.path}.`,
      'Join them in one. A pull request that changes nothing else is judged by its own policy.',
    )
  }
  // The YAML parser is the largest part of a start, and most runs have no policy file.
  const { parsePolicyFile } = await import('../../formats/policy-file.js')
  return parsePolicyFile(copy.bytes, nameOf(copy.path), (message) => notes?.notice(message))
}

async function warnOfMisplaced(files: Files, notes: Notes): Promise<void> {
  const listed = await Promise.all(['', '.github/', 'github/'].map((folder) => files.list(folder)))
  const misplaced = listed.flat().find(isMisplacedPolicy)
  if (misplaced === undefined) return
  notes.warn(
    `No policy file was read. If ${misplaced} is meant as one, move it to ${DEFAULT_POLICY_FILE}, or name it in \`policy-file\`.`,
  )
}

async function readEach(paths: string[], read: (path: string) => Promise<Lookup<Uint8Array>>): Promise<Copy[]> {
  const copies: Copy[] = []
  for (const path of paths) {
    const bytes = await read(path)
    if (!isAbsent(bytes)) copies.push({ path, bytes })
  }
  return copies
}

async function find(
  { files, tree, repository, log }: Sources,
  { name, base, commit }: RunEvent,
  named: string | undefined,
  policyRef: Settings['policyRef'],
  notes: Notes,
): Promise<Found> {
  const paths = named === undefined ? DEFAULT_POLICY_FILES : [named]
  // The CLI may run in a folder of the clone. A change could then pick its policy by adding one there, so both count.
  const prefix = name === '' && commit !== null ? await tree.prefix() : ''
  const here = paths.flatMap((path) => files.insideWorkspace(path, prefix) ?? [])
  const atRoot = prefix !== '' && named === undefined ? paths : []
  const inRepository = base ? [...atRoot, ...here] : here
  const onDisk = async (): Promise<Found> => ({
    copies: await readEach(paths, (path) => files.readSmall(path, MAX_POLICY_BYTES)),
    source: 'workspace',
  })
  // A change cannot edit a file outside the repository.
  if (inRepository.length === 0) return onDisk()
  if (base && policyRef === 'base') return readForChange(repository, base, commit, inRepository, notes)
  if (commit === null || (name === '' && named !== undefined)) return onDisk()

  const atCommit = (): Promise<Copy[]> => readEach(inRepository, (path) => repository.readFile(path, commit))
  if (base) {
    const copies = await atCommit()
    return copies.length > 0 ? { copies, source: 'change' } : onDisk()
  }
  // The disk proves no absence: a checkout can be sparse, and a job that only downloads artifacts has none.
  const local = await onDisk()
  if (local.copies.length > 0) return local
  try {
    const copies = await atCommit()
    const [unread] = copies.length > 0 ? [] : await readEach(atRoot, (path) => repository.readFile(path, commit))
    if (unread)
      notes.warn(`The repository's ${unread.path} is not read from this folder. To use it, name it in \`policy-file\`.`)
    return { copies, source: 'commit' }
  } catch (error) {
    const cause = survivable(error)
    const mayClear = isInconclusive(error) || (error instanceof Refusal && error.reason === 'rate-limit')
    // A job that is shut out of GitHub for good, and has no git, still has its checkout to go by.
    if (mayClear || !(await files.isWholeCheckout())) throw error
    log.debug(`The checkout is whole and has no policy file. ${cause}`)
    return local
  }
}

function areSame(some: Copy[], others: Copy[]): boolean {
  const isAmongOthers = ({ path, bytes }: Copy): boolean =>
    others.some((other) => other.path === path && Buffer.compare(other.bytes, bytes) === 0)
  return some.length === others.length && some.every(isAmongOthers)
}

/** The change's own policy never stands in unless it is asked for. */
function withWayOut(error: unknown): never {
  if (!(error instanceof MissingRevision)) throw error
  throw new GateError(
    `The base's policy cannot be read. ${error.message}`,
    `${error.remedy} To judge this change by its own policy, set \`--policy-ref head\`.`,
  )
}

/** The policy of a pull request or a merge queue run. The event's base commit can be old, so the branch's tip counts. */
async function readForChange(
  repository: Repository,
  base: Base,
  commit: string | null,
  paths: string[],
  notes: Notes,
): Promise<Found> {
  const tip = base.branch === null ? base.sha : `refs/heads/${base.branch}`
  if (tip === '')
    throw new GateError('The event names no base to read the policy file from.', 'Set `policy-ref` to `head`.')
  // Where the change is hidden from us, the base's policy is the safe one. An outage is an error, as anywhere.
  const unlessRefused = (error: unknown): undefined => {
    if (!(error instanceof Refusal) || error.reason === 'rate-limit') throw error
    notes.notice(`Judged by the base's policy, since this change could not be read. ${error.message}`)
    return undefined
  }
  const readAt = (ref: string): Promise<Copy[]> => readEach(paths, (path) => repository.readFile(path, ref))
  const ofBase: Found = { copies: await readAt(tip).catch(withWayOut), source: 'base' }
  const own = commit === null ? undefined : await readAt(commit).catch(unlessRefused)
  if (commit === null || own === undefined || areSame(own, ofBase.copies)) return ofBase

  const path = (own[0] ?? ofBase.copies[0])?.path
  const change = policyChangeOf((await repository.changedFiles(tip, commit).catch(unlessRefused)) ?? null, paths)
  if (change === 'alone') {
    notes.notice(`Judged by its own policy, since this change touches nothing but ${path}.`)
    return { copies: own, source: 'change' }
  }
  if (change === 'none') {
    notes.notice(`Judged by the base's policy: ${path} has changed there since this branch left it.`)
    return ofBase
  }
  notes.notice(
    `Judged by the base's policy, not by this change's ${path}. To have an edit of it count, merge it in a pull request of its own.`,
  )
  return { ...ofBase, proposed: own }
}
