import { readFile } from 'node:fs/promises'
import { GateError } from '../core/errors.js'
import { NO_EVENT, NO_JOB } from '../core/model/event.js'
import { decodeText } from '../formats/text.js'
import { readEvent, type Variables } from '../github/event.js'
import type { Origin } from '../ports/world.js'
import { readCheckout } from '../git/clone.js'

/** The workflow event where there is one, and else the checkout. */
export async function readOrigin(variable: Variables, workspace: string, signal: AbortSignal): Promise<Origin> {
  const repository = variable('GITHUB_REPOSITORY') || null
  const ownName = repository?.split('/')[1]
  if (variable('GITHUB_EVENT_NAME') !== '' || variable('GITHUB_REF') !== '') {
    return { ...readEvent(variable, await readPayload(variable('GITHUB_EVENT_PATH'))), repositoryName: ownName ?? null }
  }
  const { name, ...checkout } = await readCheckout(workspace, signal)
  return { event: { ...NO_EVENT, ...checkout, repository }, job: NO_JOB, repositoryName: ownName ?? name }
}

async function readPayload(path: string): Promise<unknown> {
  try {
    return path === '' ? null : JSON.parse(decodeText(await readFile(path)) || 'null')
  } catch {
    throw new GateError(`The event file ${path} cannot be read as JSON.`, 'Check `GITHUB_EVENT_PATH`.')
  }
}
