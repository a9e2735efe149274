import * as v from 'valibot'
import { isSameVersion, unlisted, type Listing, type PackageReport } from '../core/dependencies/listing.js'
import { GateError, isRefusal } from '../core/errors.js'
import { formatPurl, type Purl } from '../core/purl.js'
import { ASSESSMENTS, STATUSES } from '../core/status.js'
import { toAdvisory, toRule, WireViolation, WireVulnerability } from '../formats/full-report.js'
import { listOf, Sha256, Text, toAssessments, WireAssessments } from '../formats/wire.js'
import type { Catalogue } from '../ports/catalogue.js'
import type { CommunityApi } from './community-api.js'

const Flag = v.nullish(v.boolean(), false)

/** An empty map can be null, and a map can be a list. */
function valuesOf<Item extends v.GenericSchema>(item: Item): v.GenericSchema<unknown, v.InferOutput<Item>[]> {
  const values = (given: unknown): unknown =>
    typeof given === 'object' && given !== null ? Object.values(given) : given
  return v.pipe(v.optional(v.unknown(), null), v.transform(values), listOf(item))
}

const Package = v.object({
  identity: v.nullish(v.object({ version: Text, removed: Flag }), {}),
  all_malicious: Flag,
  is_quarantined: Flag,
  quarantine: v.nullish(v.object({ expired: Flag }), {}),
  versions: listOf(
    v.object({
      version: Text,
      incidents: valuesOf(v.object({ type: Text })),
      quality: v.nullish(v.object({ status: Text }), {}),
      assessments: WireAssessments,
    }),
  ),
})

const Report = v.object({
  info: v.object({ file: v.nullish(v.object({ hashes: Sha256 }), {}) }),
  metadata: v.nullish(
    v.object({
      violations: valuesOf(WireViolation),
      vulnerabilities: v.nullish(v.record(v.string(), WireVulnerability), {}),
    }),
    { violations: null },
  ),
})

const Figure = v.nullish(v.number(), null)
const Account = v.object({
  entitlements: v.nullish(v.object({ api_requests: v.nullish(v.object({ used: Figure, allowed: Figure }), {}) }), {}),
})

/** Codes for one item that say something about the package. Any other means that the look-up itself failed. */
const ABOUT_THE_PACKAGE = [400, 404, 422]

function toListing(found: v.InferOutput<typeof Package>, { version: wanted }: Purl): Listing {
  const { identity, versions, quarantine } = found
  const own =
    versions.find(({ version }) => version === wanted) ?? versions.find(({ version }) => isSameVersion(version, wanted))
  const incidents = (own?.incidents ?? []).map(({ type }) => type.toLowerCase())
  const given = Object.entries(own?.assessments ?? {})
  const rated = Object.fromEntries(
    given.filter(([, each]) => STATUSES.some((status) => status === each?.status.toLowerCase())),
  )
  const assessments = toAssessments(rated)
  const isPending = given.some(([name, each]) => each?.enabled && !(name in rated))
  const isAssessed = ASSESSMENTS.every((name) => name in assessments || own?.assessments[name]?.enabled === false)
  const isFinished = !isPending && isAssessed && Object.keys(assessments).length > 0

  const repository = toAssessments({ tampering: rated.repository }).tampering ?? null
  const isUnexplained =
    own?.quality.status.toLowerCase() === 'fail' &&
    !Object.values(rated).some((each) => each?.enabled && each.status.toLowerCase() === 'fail')
  const unexplained = {
    status: 'fail' as const,
    label: 'The catalogue fails this version, and no assessment explains it.',
  }
  return {
    unknown: !own
      ? 'The catalogue does not know this version.'
      : isFinished
        ? null
        : 'The catalogue has not finished this version.',
    assessments,
    repository:
      isUnexplained && incidents.length === 0
        ? { ...unexplained, count: 1, otherRisks: [], rules: new Map() }
        : repository,
    malicious: found.all_malicious || incidents.includes('malware'),
    quarantined: found.is_quarantined && !quarantine.expired,
    removed: incidents.includes('removal') || (identity.removed && isSameVersion(identity.version, wanted)),
  }
}

/** One id can be answered more than once. Then the answer with the most against the package counts. */
function weightOf({ malicious, quarantined, removed, assessments, unknown }: Listing): number {
  const risks = Object.values(assessments).reduce((sum, { status }) => sum + STATUSES.indexOf(status) ** 4, 0)
  return 1000 * Number(malicious || quarantined) + 100 * Number(removed) + 2 * risks + Number(unknown === null)
}

export function communityCatalogue(api: CommunityApi): Catalogue {
  /** Fills `listings` with what one pass over the open queries settles. Gives the failures of single items. */
  async function search(purls: readonly Purl[], listings: Map<number, Listing>): Promise<string[]> {
    const open = new Map(
      [...purls.entries()].filter(([index]) => !listings.has(index)).map((entry) => [`q${entry[0]}`, entry]),
    )
    const queries = [...open].map(([uuid, [, purl]]) => ({ uuid, purl: formatPurl(purl) }))
    const { packages, errors } = await api.searchAll(queries, Package)
    for (const { uuid, package: found } of packages) {
      const [index, purl] = open.get(uuid) ?? []
      if (index === undefined || purl === undefined) continue
      const [listing, earlier] = [toListing(found, purl), listings.get(index)]
      if (earlier === undefined || weightOf(listing) > weightOf(earlier)) listings.set(index, listing)
    }
    return errors.flatMap(({ uuid, code, info }) => {
      const [index, purl] = open.get(uuid) ?? []
      if (index === undefined || purl === undefined || listings.has(index)) return []
      if (!ABOUT_THE_PACKAGE.includes(code)) return [`${formatPurl(purl)} (${code}): ${info.slice(0, 200)}`]
      const why =
        code === 404 ? 'The catalogue does not know it.' : `The catalogue cannot look it up: ${info.slice(0, 200)}`
      listings.set(index, unlisted(why))
      return []
    })
  }

  return {
    batchSize: api.batchSize,

    async remainingQuota() {
      try {
        const { used, allowed } = (await api.account(Account)).entitlements.api_requests
        return allowed === null ? null : Math.max(0, allowed - (used ?? 0))
      } catch (error) {
        // Not every tier is known to have this route.
        if (isRefusal(error, 400, 403, 404)) return null
        throw error
      }
    },

    async lookUp(purls) {
      const listings = new Map<number, Listing>()
      const failedOnce = await search(purls, listings)
      const [failure] = failedOnce.length > 0 ? await search(purls, listings) : []
      if (failure !== undefined) {
        throw new GateError(
          `The catalogue could not look up ${failure}`,
          'Check the quota with `artifact-gate community account`, and run again.',
        )
      }
      return purls.map((_, index) => listings.get(index) ?? unlisted('The catalogue gave no answer for it.'))
    },

    async report(purl): Promise<PackageReport | null> {
      try {
        const { info, metadata } = await api.versionReport(purl, Report)
        const open = Object.entries(metadata.vulnerabilities).filter(([, { exploit }]) => !exploit.includes('TRIAGED'))
        const advisories = new Map(open.map(([id, vulnerability]) => [id, toAdvisory(vulnerability)]))
        return { sha256: info.file.hashes, rules: metadata.violations.map(toRule), advisories }
      } catch (error) {
        if (isRefusal(error, 404)) return null
        throw error
      }
    },
  }
}
