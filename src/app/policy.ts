import { GateError } from '../core/errors.js'
import { combinePolicy, DEFAULT_POLICY_FILE, type Policy, type Waiver } from '../core/gate/policy.js'
import { waiverNotes } from '../core/gate/waivers.js'
import type { ArtifactResult } from '../core/model/result.js'
import { today, type Run } from './run.js'

const MAX_POLICY_BYTES = 1 << 20

export async function loadPolicy(run: Run): Promise<Policy> {
  const { policyFile, failOn, onlyNew } = run.options
  const path = policyFile?.replaceAll('\\', '/') ?? DEFAULT_POLICY_FILE
  const { bytes, place } = await readPolicyFile(run, path)
  if (bytes === null && policyFile !== undefined) {
    throw new GateError(
      `The policy file ${path} does not exist ${place}.`,
      "Check `policy-file`. A pull request is judged by its base's policy, so merge a new file before you name it.",
    )
  }
  if (bytes === null) return combinePolicy({ failOn, onlyNew }, {})
  run.log.info(`Using the policy file ${path} ${place}.`)
  // The YAML parser is the largest part of a start, and most runs have no policy file.
  const { parsePolicyFile } = await import('../formats/policy-file.js')
  return combinePolicy({ failOn, onlyNew }, parsePolicyFile(bytes, path))
}

async function readPolicyFile(run: Run, path: string): Promise<{ bytes: Uint8Array | null; place: string }> {
  const { event, forge, files, options } = run
  const inRepository = files.insideWorkspace(path)
  const onDisk = async (): ReturnType<typeof readPolicyFile> => ({
    bytes: await files.readSmall(path, MAX_POLICY_BYTES),
    place: 'in the workspace',
  })
  const atCommit = async (commit: string, place: string): ReturnType<typeof readPolicyFile> => {
    if (forge === null || commit === '') {
      throw new GateError(
        `The policy file cannot be read ${place}, since GitHub cannot be asked.`,
        'Set `GITHUB_API_URL` and a GitHub token, or set `policy-ref` to `head`.',
      )
    }
    return { bytes: await forge.readFile(inRepository ?? path, commit), place }
  }

  // A change cannot edit a file outside the repository.
  if (inRepository === null) return onDisk()
  if (event.base && options.policyRef === 'base') return atCommit(event.base.sha, 'on the base branch')
  if (forge === null || event.commit === null) return onDisk()
  if (event.base) {
    const ofHead = await atCommit(event.commit, 'in the change')
    return ofHead.bytes === null ? onDisk() : ofHead
  }
  // A job that only downloads artifacts has no checkout, and its policy must still hold.
  const local = await onDisk()
  return local.bytes !== null || (await files.isCheckout()) ? local : atCommit(event.commit, 'in the repository')
}

/** Says which waivers are unused, expired or about to expire. */
export function reviewWaivers(
  run: Run,
  policy: Policy,
  artifacts: ArtifactResult[],
  used: ReadonlySet<Waiver>[],
): void {
  const isWhole = artifacts.every(({ findingsComplete, error }) => findingsComplete && error === null)
  const allUsed = new Set(used.flatMap((set) => [...set]))
  for (const note of waiverNotes(policy.waivers, isWhole ? allUsed : null, today(run))) run.notes.push(note)
}
