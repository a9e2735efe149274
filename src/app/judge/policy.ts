import { GateError, isInconclusive, Refusal, survivable } from '../../core/errors.js'
import {
  combinePolicy,
  DEFAULT_POLICY_FILE,
  DEFAULT_POLICY_FILES,
  isMisplacedPolicy,
  MAX_POLICY_BYTES,
  policyChangeOf,
  type PartialPolicy,
  type Policy,
} from '../../core/gate/policy.js'
import { isAbsent, type Lookup } from '../../core/lookup.js'
import type { Base, RunEvent } from '../../core/model/event.js'
import type { Options } from '../../core/options/read.js'
import type { Files } from '../../ports/files.js'
import type { Repository } from '../../ports/repository.js'
import type { World } from '../../ports/world.js'
import type { Notes } from '../notes.js'

type Sources = Pick<World, 'files' | 'repository' | 'log'>
type Settings = Pick<Options, 'policyFile' | 'policyRef' | 'failOn' | 'onlyNew'>
type Copy = { path: string; bytes: Uint8Array }
/** `copies` has one for each name of the policy file that exists there. */
type Found = { copies: Copy[]; place: string }

export async function loadPolicy(sources: Sources, event: RunEvent, settings: Settings, notes: Notes): Promise<Policy> {
  const { policyFile, failOn, onlyNew } = settings
  const named = policyFile?.replaceAll('\\', '/')
  const { copies, place } = await find(sources, event, named, settings.policyRef, notes)
  const file = await parse(copies, (path) => path, notes)
  if (copies[0]) sources.log.info(`Using the policy file ${copies[0].path} ${place}.`)
  else if (named === undefined) await warnOfMisplaced(sources.files, notes)
  else {
    throw new GateError(
      `The policy file ${named} does not exist ${place}.`,
      "Check `policy-file`. A pull request is judged by its base's policy, so merge a new file before you name it.",
    )
  }
  return combinePolicy({ failOn, onlyNew }, file)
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
  { files, repository, log }: Sources,
  { name, base, commit }: RunEvent,
  named: string | undefined,
  policyRef: Settings['policyRef'],
  notes: Notes,
): Promise<Found> {
  const paths = named === undefined ? DEFAULT_POLICY_FILES : [named]
  const inRepository = paths.flatMap((path) => files.insideWorkspace(path) ?? [])
  const onDisk = async (): Promise<Found> => ({
    copies: await readEach(paths, (path) => files.readSmall(path, MAX_POLICY_BYTES)),
    place: 'in the workspace',
  })
  // A change cannot edit a file outside the repository.
  if (inRepository.length === 0) return onDisk()
  if (base && policyRef === 'base') return readForChange(repository, base, commit, inRepository, notes)
  if (commit === null || (name === '' && named !== undefined)) return onDisk()

  const atCommit = (): Promise<Copy[]> => readEach(inRepository, (path) => repository.readFile(path, commit))
  if (base) {
    const copies = await atCommit()
    return copies.length > 0 ? { copies, place: 'in the change' } : onDisk()
  }
  // The disk proves no absence: a checkout can be sparse, and a job that only downloads artifacts has none.
  const local = await onDisk()
  if (local.copies.length > 0) return local
  try {
    return { copies: await atCommit(), place: 'in the commit' }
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
  const ofBase = { copies: await readAt(tip), place: 'on the base branch' }
  const own = commit === null ? undefined : await readAt(commit).catch(unlessRefused)
  if (commit === null || own === undefined || areSame(own, ofBase.copies)) return ofBase

  const path = (own[0] ?? ofBase.copies[0])?.path
  const change = policyChangeOf((await repository.changedFiles(tip, commit).catch(unlessRefused)) ?? null, paths)
  if (change === 'alone') {
    notes.notice(`Judged by its own policy, since this change touches nothing but ${path}.`)
    return { copies: own, place: 'in the change' }
  }
  if (change === 'none')
    notes.notice(`Judged by the base's policy: ${path} has changed there since this branch left it.`)
  else {
    await parse(own, (each) => `this change's ${each}`)
    notes.notice(
      `Judged by the base's policy, not by this change's ${path}. To have an edit of it count, merge it in a pull request of its own.`,
    )
  }
  return ofBase
}
