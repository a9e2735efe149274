import * as v from 'valibot'

export const Configuration = v.looseObject({
  policy: v.looseObject({ overrides: v.nullish(v.record(v.string(), v.looseObject({}))) }),
})

export function defaultProfile(level: number | null): v.InferOutput<typeof Configuration> {
  return { policy: { rl_scan_level: level, rl_auto_approval: false, min_catalogue: 6, overrides: {} } }
}
