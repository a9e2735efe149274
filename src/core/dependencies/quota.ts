/** Whether the quota counts packages or requests is not documented, so it is `short` only when it is so both ways. */
export function quotaOutlook(left: number, packages: number, batchSize: number): 'enough' | 'doubtful' | 'short' {
  if (left >= packages) return 'enough'
  return left >= Math.ceil(packages / batchSize) ? 'doubtful' : 'short'
}
