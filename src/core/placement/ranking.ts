import { compareNumbers } from '../versions/order.js'

/** The items that tie for the lowest rank, in their order. Ranks compare number by number; null rules an item out. */
export function lowestRanked<T>(items: Iterable<T>, rankOf: (item: T) => readonly number[] | null): T[] {
  let lowest: readonly number[] | null = null
  let winners: T[] = []
  for (const item of items) {
    const rank = rankOf(item)
    if (!rank) continue
    const order = lowest ? compareNumbers(rank, lowest) : -1
    if (order < 0) [lowest, winners] = [rank, [item]]
    else if (order === 0) winners.push(item)
  }
  return winners
}
