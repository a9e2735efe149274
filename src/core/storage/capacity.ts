export interface Usage {
  capacityBytes: number
  usedBytes: number
  /** The group's own limit, where it has one. */
  groupLimitBytes: number | null
  groupUsedBytes: number
  resetsInMs: number
}

export interface Capacity {
  owner: 'organization' | 'group'
  leftBytes: number
  totalBytes: number
  isLow: boolean
}

const LOW_SHARE = 0.1

/** The tighter of the organization's and the group's allowance. It is low when it would not cover `neededBytes`. */
export function capacityOf(usage: Usage, neededBytes: number): Capacity {
  const allowance = (owner: Capacity['owner'], totalBytes: number, usedBytes: number): Capacity => {
    const leftBytes = Math.max(0, totalBytes - usedBytes)
    return { owner, leftBytes, totalBytes, isLow: leftBytes < neededBytes || leftBytes <= totalBytes * LOW_SHARE }
  }
  const organization = allowance('organization', usage.capacityBytes, usage.usedBytes)
  if (usage.groupLimitBytes === null) return organization
  const group = allowance('group', usage.groupLimitBytes, usage.groupUsedBytes)
  if (group.isLow !== organization.isLow) return group.isLow ? group : organization
  return group.leftBytes < organization.leftBytes ? group : organization
}
