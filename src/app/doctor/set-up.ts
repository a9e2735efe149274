import { randomUUID } from 'node:crypto'
import { ACCESS_STEPS, findAccessFault, mayBeAboutNames, type Access } from '../../core/doctor/access.js'
import { yesOrNo } from '../../core/doctor/sightings.js'
import { GateError, isRefusal, isSurvivable } from '../../core/errors.js'
import { capacityOf } from '../../core/storage/capacity.js'
import type { Probe } from '../../ports/probe.js'
import { formatBytes, formatDuration } from '../../render/units.js'
import { policyOf, type Run } from '../run.js'
import { StepFailure, type Checkup } from './checkup.js'

// The steps that only read.

/** Gives an expected failure as a value. */
export async function outcomeOf<T>(work: Promise<T>): Promise<T | GateError> {
  try {
    return await work
  } catch (error) {
    if (!isSurvivable(error)) throw error
    return error
  }
}

/** One request proves all four settings, as it does for a scan. Only a refusal takes more, to tell which is wrong. */
export async function checkAccess(
  run: Pick<Run, 'portal'>,
  probe: Probe,
  checkup: Checkup,
  access: Access,
): Promise<void> {
  const projects = await outcomeOf(run.portal.listProjects())
  const details = {
    address: `The Portal's API answers at ${access.portalUrl}.`,
    token: 'The Portal accepts the token.',
    organization: `The token opens the organization ${access.organization}.`,
    group: `The token opens the group ${access.group}.`,
  }
  if (Array.isArray(projects)) {
    for (const step of ACCESS_STEPS) checkup.ok(step, details[step])
    return checkup.observe("The token has the Portal's usual prefix", yesOrNo(access.token.startsWith('rls3c')))
  }
  const groups = mayBeAboutNames(projects) ? await outcomeOf(probe.listGroups()) : undefined
  const hasApi = isRefusal(groups, 404) && (await probe.hasApi())
  const fault = findAccessFault(access, { failure: projects, groups, hasApi })
  for (const step of ACCESS_STEPS.slice(0, ACCESS_STEPS.indexOf(fault.step))) checkup.ok(step, details[step])
  throw new StepFailure(fault.step, fault, projects)
}

export function wrongPurlType(purlType: string, cause: GateError): StepFailure {
  const message = `The Portal opens the group, but finds no address with \`pkg:${purlType}\` in it (404).`
  const remedy = "Leave `purl-type` out, or set it to the word after `pkg:` in your Portal's API reference."
  return new StepFailure('purl-type', { message, remedy }, cause)
}

/** A real run learns this when it makes its project. A dry run can tell only by opening one that exists. */
export async function checkPurlType(
  { portal, options }: Pick<Run, 'portal' | 'options'>,
  probe: Probe,
  checkup: Checkup,
): Promise<void> {
  const projects = await portal.listProjects()
  const project = projects.find((name) => name === options.project) ?? projects[0]
  const opened = project === undefined ? undefined : await outcomeOf(probe.openProject(project))
  if (project !== undefined && opened === undefined) {
    return checkup.ok('purl-type', `The Portal's addresses have \`pkg:${options.purlType}\`.`)
  }
  // Another doctor may just have removed its own project.
  if (isRefusal(opened, 404) && (await portal.listProjects()).includes(project ?? '')) {
    throw wrongPurlType(options.purlType, opened)
  }
  checkup.skip('purl-type', 'A dry run cannot check it without a project that it can open.')
}

/** What the figures mean is not certain, so in a real run the upload decides. */
export async function checkCapacity(
  { portal, options }: Pick<Run, 'portal' | 'options'>,
  checkup: Checkup,
): Promise<void> {
  const usage = await portal.usage()
  const { owner, leftBytes, totalBytes, isLow } = capacityOf(usage, 1)
  const left = `The ${owner} has ${formatBytes(leftBytes)} of ${formatBytes(totalBytes)} left this month.`
  const remedy = `It is renewed in ${formatDuration(usage.resetsInMs)}, or the Portal's administrator can raise it.`
  if (leftBytes === 0 && options.dryRun) checkup.fail('capacity', new GateError(left, remedy))
  else if (isLow) checkup.warn('capacity', `${left} ${remedy}`)
  else checkup.ok('capacity', left)
}

/** A scan reads this before it uploads. The message may quote the file, so the report gets none of it. */
export async function checkPolicy(run: Run, checkup: Checkup): Promise<void> {
  const policy = await outcomeOf(policyOf(run)())
  if (policy instanceof GateError) throw new StepFailure('policy', policy, undefined)
  checkup.ok('policy', 'The policy file is valid, or there is none.')
}

export async function observeUnknownNames(probe: Probe, checkup: Checkup): Promise<void> {
  for (const kind of ['organization', 'group']) {
    const refusal = await outcomeOf(probe.openGroup({ [kind]: `artifact-gate-${randomUUID()}` }))
    checkup.observe(`An unknown ${kind} is`, refusal ? checkup.words.failure(refusal) : 'accepted')
  }
}
