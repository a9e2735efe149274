import { gzipSync } from 'node:zlib'
import * as v from 'valibot'
import { GateError, isRefusal } from '../core/errors.js'
import { orNull } from '../core/lookup.js'
import { Text, Texts } from '../formats/wire.js'
import { lookUp } from '../system/look-up.js'
import type { GitHubApi } from './api.js'

const permission = 'security-events: write'

/** GitHub can refuse a file after it has taken it. That is worth a short wait, but not a slower gate. */
const PROCESSING_WAITS_MS = [0, 500, 1500]

const Processing = v.object({ processing_status: Text, errors: Texts })

/** A repeated upload supersedes the first, so it needs no guard. */
export async function uploadSarif(api: GitHubApi, sarif: string, target: { ref: string; sha: string }): Promise<void> {
  const file = { commit_sha: target.sha, ref: target.ref, sarif: gzipSync(sarif).toString('base64') }
  const { id } = await api
    .json({ purpose: 'upload the SARIF file', permission }, v.object({ id: v.string() }), ({ rest }, repo) =>
      rest.codeScanning.uploadSarif({ ...repo, ...file }),
    )
    .catch((error: unknown) => {
      if (!isRefusal(error, 403)) throw error
      throw new GateError(error.message, `${error.remedy} A private repository also needs Code Security.`)
    })

  for (const wait of PROCESSING_WAITS_MS) {
    await api.network.clock.sleep(wait, api.network.deadline.signal)
    const call = { purpose: 'check on the SARIF upload', permission }
    const answer = await lookUp(
      api.json(call, Processing, ({ rest }, repo) => rest.codeScanning.getSarif({ ...repo, sarif_id: id })),
    ).then(orNull)
    if (answer?.processing_status === 'complete') return
    if (answer?.processing_status === 'failed') {
      throw new GateError(`Code scanning refused the SARIF file: ${answer.errors.join('; ').slice(0, 500)}`)
    }
  }
}
