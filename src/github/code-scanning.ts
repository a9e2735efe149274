import { gzipSync } from 'node:zlib'
import * as v from 'valibot'
import { GateError, isRefusal } from '../core/errors.js'
import { orNull } from '../core/lookup.js'
import { Texts } from '../formats/wire.js'
import { lookUp } from '../system/look-up.js'
import type { GitHubApi } from './api.js'

const permission = 'security-events: write'

/** GitHub can refuse a file after it has taken it. That is worth a short wait, but not a slower gate. */
const PROCESSING_WAITS_MS = [0, 500, 1500]

const Receipt = v.object({ id: v.string(), url: v.nullish(v.string(), '') })
const Processing = v.object({ processing_status: v.picklist(['pending', 'complete', 'failed']), errors: Texts })

/** A repeated upload supersedes the first, so it needs no guard. */
export async function uploadSarif(api: GitHubApi, sarif: string, target: { ref: string; sha: string }): Promise<void> {
  const file = { commit_sha: target.sha, ref: target.ref, sarif: gzipSync(sarif).toString('base64') }
  const { id, url } = await api
    .json({ purpose: 'upload the SARIF file', permission }, Receipt, ({ request }, repo) =>
      request('POST /repos/{owner}/{repo}/code-scanning/sarifs', { ...repo, ...file }),
    )
    .catch((error: unknown) => {
      if (!isRefusal(error, 403)) throw error
      throw new GateError(error.message, `${error.remedy} A private repository also needs Code Security.`)
    })

  // An `id` alone could be anyone's.
  let isReceived = url.endsWith(`/sarifs/${id}`)
  for (const wait of PROCESSING_WAITS_MS) {
    await api.network.clock.sleep(wait, api.network.deadline.signal)
    const call = { purpose: 'check on the SARIF upload', permission }
    const answer = await lookUp(
      api.json(call, Processing, ({ request }, repo) =>
        request('GET /repos/{owner}/{repo}/code-scanning/sarifs/{sarif_id}', { ...repo, sarif_id: id }),
      ),
    ).then(orNull)
    isReceived ||= answer !== null
    if (answer?.processing_status === 'complete') return
    if (answer?.processing_status === 'failed') {
      throw new GateError(`Code scanning refused the SARIF file: ${answer.errors.join('; ').slice(0, 500)}`)
    }
  }
  if (!isReceived)
    throw new GateError('The SARIF file was acknowledged, but GitHub knows of no such upload.', 'Run again.')
}
