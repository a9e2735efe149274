import { GateError, Refusal } from '../../core/errors.js'
import {
  combinePolicy,
  DEFAULT_POLICY_FILE,
  policyChangeOf,
  type PartialPolicy,
  type Policy,
} from '../../core/gate/policy.js'
import { orNull } from '../../core/lookup.js'
import type { Base, RunEvent } from '../../core/model/event.js'
import type { Options } from '../../core/options/read.js'
import type { Repository } from '../../ports/repository.js'
import type { World } from '../../ports/world.js'
import type { Notes } from '../notes.js'

const MAX_POLICY_BYTES = 1 << 20

type Settings = Pick<Options, 'policyFile' | 'policyRef' | 'failOn' | 'onlyNew'>
type Found = { bytes: Uint8Array | null; place: string }

export async function loadPolicy(
  sources: Pick<World, 'files' | 'repository' | 'log'>,
  event: RunEvent,
  settings: Settings,
  notes: Notes,
): Promise<Policy> {
  const { policyFile, failOn, onlyNew } = settings
  const path = policyFile?.replaceAll('\\', '/') ?? DEFAULT_POLICY_FILE
  const inRepository = sources.files.insideWorkspace(path)
  // A change cannot edit a file outside the repository.
  const { bytes, place } =
    inRepository !== null && event.base && settings.policyRef === 'base'
      ? await readForChange(sources.repository, event.base, event.commit, inRepository, notes)
      : await readOwn(sources, event, path, inRepository)
  if (bytes === null && policyFile !== undefined) {
    throw new GateError(
      `The policy file ${path} does not exist ${place}.`,
      "Check `policy-file`. A pull request is judged by its base's policy, so merge a new file before you name it.",
    )
  }
  if (bytes !== null) sources.log.info(`Using the policy file ${path} ${place}.`)
  return combinePolicy({ failOn, onlyNew }, await parse(bytes, path))
}

async function parse(bytes: Uint8Array | null, name: string): Promise<PartialPolicy> {
  // The YAML parser is the largest part of a start, and most runs have no policy file.
  return bytes === null ? {} : (await import('../../formats/policy-file.js')).parsePolicyFile(bytes, name)
}

/** The run's own copy: of the checkout, or of its commit. */
async function readOwn(
  { files, repository }: Pick<World, 'files' | 'repository'>,
  event: RunEvent,
  path: string,
  inRepository: string | null,
): Promise<Found> {
  const onDisk = async (): Promise<Found> => ({
    bytes: orNull(await files.readSmall(path, MAX_POLICY_BYTES)),
    place: 'in the workspace',
  })
  if (inRepository === null || event.name === '' || event.commit === null) return onDisk()
  if (event.base) {
    const bytes = orNull(await repository.readFile(inRepository, event.commit))
    return bytes === null ? onDisk() : { bytes, place: 'in the change' }
  }
  // A job that only downloads artifacts has no checkout, and its policy must still hold.
  const local = await onDisk()
  if (local.bytes !== null || (await files.isCheckout())) return local
  return { bytes: orNull(await repository.readFile(inRepository, event.commit)), place: 'in the repository' }
}

/** The policy of a pull request or a merge queue run. The event's base commit can be old, so the branch's tip counts. */
async function readForChange(
  repository: Repository,
  base: Base,
  commit: string | null,
  path: string,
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
  const ofBase = { bytes: orNull(await repository.readFile(path, tip)), place: 'on the base branch' }
  const own = commit === null ? undefined : await repository.readFile(path, commit).then(orNull, unlessRefused)
  const isSame = own && ofBase.bytes ? Buffer.compare(own, ofBase.bytes) === 0 : own === ofBase.bytes
  if (commit === null || own === undefined || isSame) return ofBase

  const change = policyChangeOf((await repository.changedFiles(tip, commit).catch(unlessRefused)) ?? null, path)
  if (change === 'alone') {
    notes.notice(`Judged by its own policy, since this change touches nothing but ${path}.`)
    return { bytes: own, place: 'in the change' }
  }
  if (change === 'none')
    notes.notice(`Judged by the base's policy: ${path} has changed there since this branch left it.`)
  else {
    await parse(own, `this change's ${path}`)
    notes.notice(
      `Judged by the base's policy, not by this change's ${path}. To have an edit of it count, merge it in a pull request of its own.`,
    )
  }
  return ofBase
}
