import pLimit from 'p-limit'
import { chooseCommunityAccess } from '../../core/community-access.js'
import { judgeDependencies, wouldBlock, type Checked } from '../../core/dependencies/judge.js'
import { newDependencies, unlisted, type Dependency, type Named } from '../../core/dependencies/listing.js'
import { GateError, survivable } from '../../core/errors.js'
import type { Policy } from '../../core/gate/policy.js'
import type { ArtifactResult } from '../../core/result.js'
import { readSbom } from '../../formats/sbom.js'
import type { Catalogue } from '../../ports/catalogue.js'
import { plural } from '../../render/units.js'
import { InputCheck } from '../inputs.js'
import { createLocator } from '../locate.js'
import { loadPolicy, reviewWaivers } from '../policy.js'
import { dryRun, newArtifact, notice, today, warn, type Run } from '../run.js'

const PACKAGE_NAME = 'dependencies'
const PARALLEL_REPORTS = 4

/** Checks the packages that a change adds against the Community catalogue. */
export async function checkDependencies(run: Run): Promise<ArtifactResult[]> {
  const { options } = run
  const { catalogue, named, baseline } = await readInputs(run)
  const policy = await loadPolicy(run)
  const dependencies = newDependencies(named ?? (await addedByChange(run)), baseline)
  const artifact = newArtifact({ file: options.sbom ?? '', project: run.repositoryName ?? '', package: PACKAGE_NAME })

  const count = dependencies.filter(({ query }) => typeof query !== 'string').length
  if (count > 0 || options.dryRun) await checkQuota(run, catalogue, count)
  if (options.dryRun) {
    notice(run, `Would look up ${plural(count, 'package')}.`)
    throw dryRun([])
  }
  const checked = await lookUp(run, catalogue, dependencies, policy, artifact)
  const { usedWaivers, notes, ...judged } = judgeDependencies(checked, PACKAGE_NAME, policy, today(run))
  const manifests = new Map(
    dependencies.flatMap(({ component, manifest }) => (manifest && component.purl ? [[component.purl, manifest]] : [])),
  )
  const findings = await createLocator(run.tree).locate(judged.findings, { manifests })
  const artifacts = [{ ...artifact, ...judged, findings, findingsComplete: true, notes: [...artifact.notes, ...notes] }]
  reviewWaivers(run, policy, artifacts, [usedWaivers])
  return artifacts
}

/** `named` is null when the packages are to come from GitHub. */
async function readInputs(run: Run): Promise<{ catalogue: Catalogue; named: Named[] | null; baseline: Named[] }> {
  const { options, inputs, event, forge } = run
  const check = new InputCheck(run)
  const hasCredential = (['communityToken', 'communityPassword', 'token'] as const).some((key) => inputs.given.has(key))
  if (!hasCredential)
    check.missingCredential(options.portalUrl !== undefined && !options.communityUrl ? 'token' : 'community-token')
  const isNamed = inputs.given.has('purls') || inputs.given.has('sbom')
  if (!isNamed && !(event.base && forge)) check.add('Outside a pull request, `purls` or `sbom` is required.')

  const read = async (input: string, path: string | undefined): Promise<Named[]> => {
    const lists = (await check.files(input, path === undefined ? undefined : [path])).map(({ path, shownAs }) =>
      readSbom(run.files.read(path), shownAs).catch((error: unknown) => {
        check.add(`\`${input}\`: ${survivable(error)}`)
        return []
      }),
    )
    return (await Promise.all(lists)).flat()
  }
  const listed = await read('sbom', options.sbom)
  const baseline = await read('baseline-sbom', options.baselineSbom)
  check.finish()
  if (options.sbom !== undefined && listed.length === 0) warn(run, `${options.sbom} lists no packages.`)

  const access = chooseCommunityAccess({
    'community-token': options.communityToken,
    'community-user': options.communityUser,
    'community-password': options.communityPassword,
    'community-url': options.communityUrl,
    'portal-url': options.portalUrl,
    token: options.token,
  })
  const typed = (options.purls ?? []).map((purl) => ({ purl, name: '', version: '' }))
  return { catalogue: run.catalogue(access), named: isNamed ? [...typed, ...listed] : null, baseline }
}

function addedByChange({ event: { base, commit }, forge }: Run): Promise<Named[]> {
  if (forge && base && commit) return forge.addedDependencies(base.sha, commit)
  throw new GateError('The event names no commits to compare.', 'Set `purls` or `sbom`.')
}

/** Whether the quota counts requests or packages is not documented, so only what fails both ways is refused. */
async function checkQuota(run: Run, catalogue: Catalogue, count: number): Promise<void> {
  const left = await catalogue.remainingQuota()
  if (left === null || left >= count) return
  const state = `The Community quota has ${plural(left, 'request')} left this month, for ${plural(count, 'package')}.`
  if (left >= Math.ceil(count / catalogue.batchSize)) return warn(run, `${state} It may run out.`)
  throw new GateError(
    `${state} The run could not finish, so nothing was looked up.`,
    'Check fewer with `baseline-sbom`, or raise the quota.',
  )
}

async function lookUp(
  run: Run,
  catalogue: Catalogue,
  dependencies: Dependency[],
  { failOn }: Policy,
  artifact: ArtifactResult,
): Promise<Checked[]> {
  const queries = dependencies.flatMap(({ query }) => (typeof query === 'string' ? [] : [query]))
  run.log.info(`Looking up ${plural(queries.length, 'package')} in the Community catalogue.`)
  const answers = await catalogue.lookUp(queries)
  const listings = new Map(queries.map((query, index) => [query, answers[index]]))
  return pLimit(PARALLEL_REPORTS).map(dependencies, async (dependency): Promise<Checked> => {
    const { query, component } = dependency
    if (typeof query === 'string') return { dependency, listing: unlisted(query), report: null }
    const listing = listings.get(query) ?? unlisted('The catalogue gave no answer for it.')
    if (!wouldBlock({ dependency, listing }, failOn)) return { dependency, listing, report: null }
    const report = await catalogue.report(query)
    if (report === null)
      notice(artifact, `The catalogue has no report that names the findings of \`${component.purl}\`.`)
    return { dependency, listing, report }
  })
}
