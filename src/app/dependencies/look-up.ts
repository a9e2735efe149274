import pLimit from 'p-limit'
import type { Checked } from '../../core/dependencies/findings.js'
import { isOnEasierTerms, needsReport } from '../../core/dependencies/judge.js'
import { mergeListings, unlisted } from '../../core/dependencies/listing.js'
import type { DependencyRules } from '../../core/dependencies/own-rules.js'
import { quotaOutlook } from '../../core/dependencies/quota.js'
import type { Dependency } from '../../core/dependencies/selection.js'
import { GateError, survivable } from '../../core/errors.js'
import type { FailOn } from '../../core/gate/fail-on.js'
import { Missing, present, type Gaps } from '../../core/gate/missing-reports.js'
import { orNull } from '../../core/lookup.js'
import { formatPurl, type Purl } from '../../core/model/purl.js'
import type { Notes } from '../../core/notes.js'
import { chooseCommunityAccess, type CommunityAccess } from '../../core/options/community-access.js'
import type { Catalogue } from '../../ports/catalogue.js'
import type { Log } from '../../ports/log.js'
import { plural } from '../../render/units.js'
import { orMissing } from '../analysis/load.js'
import type { InputCheck } from '../inputs.js'
import type { Run } from '../run.js'

// The stage that asks the Community catalogue about packages.

const PARALLEL_REPORTS = 4

/** Null when there is none to use, and `check` then knows why. */
export function readAccess(run: Pick<Run, 'options' | 'inputs'>, check: InputCheck): CommunityAccess | null {
  const { options, inputs } = run
  if (!(['communityToken', 'communityPassword', 'token'] as const).some((key) => inputs.given.has(key))) {
    check.missingCredential(options.portalUrl !== undefined && !options.communityUrl ? 'token' : 'community-token')
    return null
  }
  // A setting that could not be read is absent from the options, and would be reported a second time.
  if (inputs.problems.length > 0) return null
  try {
    return chooseCommunityAccess({
      'community-token': options.communityToken,
      'community-user': options.communityUser,
      'community-password': options.communityPassword,
      'community-url': options.communityUrl,
      'portal-url': options.portalUrl,
      token: options.token,
    })
  } catch (error) {
    check.add(survivable(error))
    return null
  }
}

/** How `withReports` spares requests. */
interface Thrift {
  /** It stops asking after so many failures in a row. */
  maxFailures?: number
  rules?: DependencyRules
}

export function queriesOf(dependencies: readonly Dependency[]): Purl[] {
  return dependencies.flatMap(({ query }) => (typeof query === 'string' ? [] : [query]))
}

/** `fewer` says how to look up fewer packages. */
export async function checkQuota(catalogue: Catalogue, count: number, notes: Notes, fewer: string): Promise<void> {
  const left = await catalogue.remainingQuota()
  if (left === null) return
  const outlook = quotaOutlook(left, count, catalogue.batchSize)
  const state = `The Community quota has ${plural(left, 'request')} left this month, for ${plural(count, 'package')}.`
  if (outlook === 'doubtful') notes.warn(`${state} It may run out.`)
  if (outlook === 'short') {
    throw new GateError(`${state} The run could not finish, so nothing was looked up.`, `${fewer}, or raise the quota.`)
  }
}

export async function lookUp(catalogue: Catalogue, dependencies: Dependency[]): Promise<Checked[]> {
  const queries = queriesOf(dependencies)
  const answers = await catalogue.lookUp(queries)
  const listings = new Map(queries.map((query, index) => [query, answers[index]]))
  return dependencies.map((dependency) => {
    const { query } = dependency
    const listing = typeof query === 'string' ? unlisted(query) : listings.get(query)
    if (listing instanceof GateError) throw listing
    return { dependency, listing: listing ?? unlisted('The catalogue gave no answer for it.'), report: null }
  })
}

/** A 404 does not say whether the package or only the version is missing, and `min-age` has to know. */
export async function withPackagesKnown(
  catalogue: Catalogue,
  all: Checked[],
  rules: DependencyRules,
  log: Log,
): Promise<Checked[]> {
  const packageOf = (checked: Checked): Purl | null => {
    const { query } = checked.dependency
    const isInDoubt = rules.minAgeHours > 0 && !checked.listing.isPackageKnown && !isOnEasierTerms(checked, rules)
    return isInDoubt && typeof query !== 'string' ? { ...query, version: '' } : null
  }
  const questions = new Map(all.flatMap((each) => packageOf(each) ?? []).map((purl) => [formatPurl(purl), purl]))
  if (questions.size === 0) return all
  log.info(`Looking up ${plural(questions.size, 'package')} again without a version, for \`min-age\`.`)
  const answers = await catalogue.lookUp([...questions.values()])
  const listings = new Map([...questions.keys()].map((key, index) => [key, answers[index]]))
  return all.map((checked) => {
    const purl = packageOf(checked)
    const listing = purl && listings.get(formatPurl(purl))
    if (listing instanceof GateError) throw listing
    return listing?.isPackageKnown ? { ...checked, listing: mergeListings(listing, checked.listing) } : checked
  })
}

/** Adds the reports of the packages that block. */
export async function withReports(
  catalogue: Catalogue,
  all: Checked[],
  failOn: FailOn,
  notes: Notes,
  { maxFailures = 1, rules }: Thrift,
): Promise<{ reported: Checked[]; gaps: Gaps }> {
  const gaps: Gaps = {}
  let failures = 0
  const reported = await pLimit(PARALLEL_REPORTS).map(all, async (checked) => {
    const { query, component } = checked.dependency
    if (typeof query === 'string' || failures >= maxFailures || !needsReport(checked, failOn, rules)) return checked
    const report = await orMissing(catalogue.report(query).then(orNull))
    if (report instanceof Missing) gaps.packages = report
    if (failures < maxFailures) failures = report instanceof Missing ? failures + 1 : 0
    if (report === null) notes.notice(`The catalogue has no report that names the findings of \`${component.purl}\`.`)
    return { ...checked, report: present(report) }
  })
  return { reported, gaps }
}
