import { readFile } from 'node:fs/promises'
import { GateError } from '../core/errors.js'
import { NO_EVENT, NO_JOB } from '../core/model/event.js'
import { decodeText } from '../formats/text.js'
import { hasChanges, readCheckout } from '../git/clone.js'
import { readEvent, type Variables } from '../github/event.js'
import type { Origin } from '../ports/world.js'

const CI_VARIABLES = [
  'CI',
  'TF_BUILD',
  'JENKINS_URL',
  'TEAMCITY_VERSION',
  'CODEBUILD_BUILD_ID',
  'bamboo_buildKey',
  'BUILD_ID',
]

/** The workflow event where there is one, and else the checkout. */
export async function readOrigin(variable: Variables, workspace: string, signal: AbortSignal): Promise<Origin> {
  const repository = variable('GITHUB_REPOSITORY') || null
  const ownName = repository?.split('/')[1]
  if (variable('GITHUB_EVENT_NAME') !== '' || variable('GITHUB_REF') !== '') {
    return { ...readEvent(variable, await readPayload(variable('GITHUB_EVENT_PATH'))), repositoryName: ownName ?? null }
  }
  const { name, rivalTags, ...checkout } = await readCheckout(workspace, signal)
  // A pipeline may rightly edit files as it builds, as when it writes the version into them.
  const isCi = CI_VARIABLES.some((each) => !/^(|0|false)$/i.test(variable(each)))
  const isEdited = !isCi && checkout.tag !== null && (await hasChanges(workspace, signal))
  return {
    event: { ...NO_EVENT, ...checkout, repository },
    job: NO_JOB,
    repositoryName: ownName ?? name,
    isEdited,
    rivalTags,
  }
}

async function readPayload(path: string): Promise<unknown> {
  try {
    return path === '' ? null : JSON.parse(decodeText(await readFile(path)) || 'null')
  } catch {
    throw new GateError(`The event file ${path} cannot be read as JSON.`, 'Check `GITHUB_EVENT_PATH`.')
  }
}
