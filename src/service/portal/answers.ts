import * as v from 'valibot'
import { DAY_MS, momentOrNull } from '../../core/dates.js'
import type { Approval, Progress } from '../../core/model/analysis.js'
import type { Usage } from '../../core/storage/capacity.js'
import type { Standing } from '../../core/versions/standing.js'
import { Count, Sha256, Text, WireStatistics } from '../../formats/wire.js'
import type { Query } from './api.js'

const Named = v.array(v.object({ name: v.string() }))
export const GroupAnswer = v.object({ projects: Named })
export const ProjectAnswer = v.object({ packages: Named })
export const PackageAnswer = v.object({ versions: v.array(v.object({ version: v.string(), version_id: Text })) })

const APPROVALS = {
  Undetermined: 'pending',
  Approved: 'approved',
  ApprovedAutomatically: 'approved',
  ApprovalRejected: 'rejected',
  ApprovalRevoked: 'revoked',
} as const satisfies Record<string, Approval>

/** Deletes rest on these two fields, so an unknown value is refused rather than read as "not shipped". */
export const StandingAnswer = v.pipe(
  v.object({
    is_released: v.boolean(),
    approval_status: v.picklist(Object.keys(APPROVALS) as (keyof typeof APPROVALS)[]),
    approval_information: v.nullish(v.object({ user: Text, reason: Text }), {}),
    software_info: v.nullish(v.object({ release_date: Text }), {}),
  }),
  v.transform((wire): Standing => {
    const { user, reason } = wire.approval_information
    // No user alone proves nothing: the person who approved it may have been deleted since.
    const isAutomatic =
      wire.approval_status === 'ApprovedAutomatically' || (user === '' && /\bauto(matic|.?approv)/i.test(reason))
    const releaseDate =
      (momentOrNull(wire.software_info.release_date) ?? 0) > 0 ? wire.software_info.release_date : null
    return { released: wire.is_released, approval: APPROVALS[wire.approval_status], isAutomatic, releaseDate }
  }),
)

export const StatusAnswer = v.object({
  analysis: v.object({
    status: v.pipe(v.string(), v.nonEmpty()),
    timestamp: Text,
    report: v.nullish(
      v.object({
        info: v.object({
          file: v.nullish(v.object({ hashes: Sha256 }), {}),
          statistics: v.nullish(WireStatistics, {}),
          portal: v.nullish(v.object({ reference: Text }), {}),
        }),
      }),
    ),
  }),
})

export function toProgress({ analysis }: v.InferOutput<typeof StatusAnswer>, portalUrl: string): Progress {
  const info = analysis.report?.info
  const label = analysis.status.toUpperCase()
  const reference = info?.portal.reference.replace(/^\/+/, '')
  return {
    state: label === 'DONE' ? 'done' : label === 'ERROR' ? 'failed' : 'running',
    label,
    timestamp: momentOrNull(analysis.timestamp),
    sha256: info?.file.hashes ?? null,
    quality: info?.statistics.quality.status || null,
    reportUrl: reference ? new URL(`${portalUrl}/${reference}`).href : null,
  }
}

export const ChecksAnswer = v.object({ analysis: v.looseObject({ report: v.nullable(v.unknown()) }) })

export const UsageAnswer = v.pipe(
  v.object({
    organization_usage: v.object({
      total_capacity_bytes_portal: v.number(),
      this_month_used_bytes_portal: v.number(),
      promo_capacity_bytes: Count,
      time_to_capacity_reset_seconds: Count,
    }),
    group_usage: v.nullish(
      v.object({ projects_usage_bytes: Count, projects_usage_limit_bytes: v.nullish(v.number(), null) }),
      {},
    ),
  }),
  v.transform(({ organization_usage: organization, group_usage: group }): Usage => ({
    capacityBytes: organization.total_capacity_bytes_portal + organization.promo_capacity_bytes,
    usedBytes: organization.this_month_used_bytes_portal,
    groupLimitBytes: group.projects_usage_limit_bytes,
    groupUsedBytes: group.projects_usage_bytes,
    resetsInMs: organization.time_to_capacity_reset_seconds * 1000,
  })),
)

/** Whether a field that was read back holds what was sent. The Portal may spell it otherwise, or keep only a date's day. */
export function showsValue(shown: Query[string], sent: Query[string]): boolean {
  const [was, wanted] = [shown ?? '', sent ?? ''].map((value) => `${value}`.trim())
  const [shownAt, sentAt] = [was, wanted].map((text = '') =>
    /^\d{4}-\d\d-\d\d/.test(text) ? momentOrNull(text) : null,
  )
  if (shownAt && sentAt) return Math.abs(shownAt - sentAt) < (shownAt % DAY_MS === 0 ? DAY_MS : 1000)
  return was?.toLowerCase() === wanted?.toLowerCase()
}
