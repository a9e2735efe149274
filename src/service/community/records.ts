import * as v from 'valibot'

// What the `community` commands show. Loose and without defaults, so that `--json` keeps the service's answer.

const Word = v.nullish(v.string())
const Amount = v.nullish(v.number())
const Flag = v.nullish(v.boolean())

const Identity = v.looseObject({
  purl: Word,
  description: Word,
  license: Word,
  homepage: Word,
  repository: Word,
  published: Word,
})
const Incidents = v.nullish(v.record(v.string(), v.looseObject({ type: Word })))

export const PackageRecord = v.looseObject({
  identity: Identity,
  latest_version: Word,
  total_versions: Amount,
  was_removed: Flag,
  all_malicious: Flag,
  is_quarantined: Flag,
  incidents: v.nullish(v.looseObject({ malware: Amount, removal: Amount })),
  versions: v.nullish(
    v.array(
      v.looseObject({
        version: v.string(),
        published: Word,
        incidents: Incidents,
        quality: v.nullish(v.looseObject({ status: Word, assessment: Word })),
      }),
    ),
  ),
})
export type PackageRecord = v.InferOutput<typeof PackageRecord>

export const VersionRecord = v.looseObject({
  info: v.looseObject({
    file: v.nullish(v.looseObject({ name: Word, size: Amount, identity: v.nullish(Identity) })),
    analysis: v.nullish(v.looseObject({ timestamp: Word })),
    statistics: v.nullish(v.looseObject({ quality: v.nullish(v.looseObject({ status: Word })) })),
  }),
  metadata: v.nullish(
    v.looseObject({
      assessments: v.nullish(
        v.record(v.string(), v.nullish(v.looseObject({ status: Word, label: Word, enabled: Flag }))),
      ),
      incidents: Incidents,
      vulnerabilities: v.nullish(
        v.record(
          v.string(),
          v.looseObject({ name: Word, summary: Word, cvss: v.nullish(v.looseObject({ baseScore: Amount })) }),
        ),
      ),
    }),
  ),
})
export type VersionRecord = v.InferOutput<typeof VersionRecord>

export const AccountRecord = v.looseObject({
  name: Word,
  email: Word,
  company: Word,
  subscription: v.nullish(v.looseObject({ tier: Word, expiration: Word })),
  entitlements: v.nullish(v.record(v.string(), v.nullish(v.looseObject({ used: Amount, allowed: Amount })))),
})
