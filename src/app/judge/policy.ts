import { GateError } from '../../core/errors.js'
import { combinePolicy, DEFAULT_POLICY_FILE, type Policy } from '../../core/gate/policy.js'
import type { RunEvent } from '../../core/model/event.js'
import type { Options } from '../../core/options/read.js'
import type { World } from '../../ports/world.js'

const MAX_POLICY_BYTES = 1 << 20

type Sources = Pick<World, 'files' | 'repository' | 'log'>
type Settings = Pick<Options, 'policyFile' | 'policyRef' | 'failOn' | 'onlyNew'>
type Found = { bytes: Uint8Array | null; place: string }

export async function loadPolicy(sources: Sources, event: RunEvent, settings: Settings): Promise<Policy> {
  const { policyFile, failOn, onlyNew } = settings
  const path = policyFile?.replaceAll('\\', '/') ?? DEFAULT_POLICY_FILE
  const { bytes, place } = await readPolicyFile(sources, event, settings, path)
  if (bytes === null && policyFile !== undefined) {
    throw new GateError(
      `The policy file ${path} does not exist ${place}.`,
      "Check `policy-file`. A pull request is judged by its base's policy, so merge a new file before you name it.",
    )
  }
  if (bytes === null) return combinePolicy({ failOn, onlyNew }, {})
  sources.log.info(`Using the policy file ${path} ${place}.`)
  // The YAML parser is the largest part of a start, and most runs have no policy file.
  const { parsePolicyFile } = await import('../../formats/policy-file.js')
  return combinePolicy({ failOn, onlyNew }, parsePolicyFile(bytes, path))
}

async function readPolicyFile(
  { files, repository }: Sources,
  event: RunEvent,
  { policyRef }: Settings,
  path: string,
): Promise<Found> {
  const inRepository = files.insideWorkspace(path)
  const onDisk = async (): Promise<Found> => ({
    bytes: await files.readSmall(path, MAX_POLICY_BYTES),
    place: 'in the workspace',
  })
  // A change cannot edit a file outside the repository.
  if (inRepository === null) return onDisk()
  const at = async (commit: string, place: string): Promise<Found> => ({
    bytes: await repository.readFile(inRepository, commit),
    place,
  })

  if (event.base && policyRef === 'base') {
    if (event.base.sha !== '') return at(event.base.sha, 'on the base branch')
    throw new GateError('The event names no base to read the policy file from.', 'Set `policy-ref` to `head`.')
  }
  if (event.name === '' || event.commit === null) return onDisk()
  if (event.base) {
    const ofHead = await at(event.commit, 'in the change')
    return ofHead.bytes === null ? onDisk() : ofHead
  }
  // A job that only downloads artifacts has no checkout, and its policy must still hold.
  const local = await onDisk()
  return local.bytes !== null || (await files.isCheckout()) ? local : at(event.commit, 'in the repository')
}
