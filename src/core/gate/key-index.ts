import { remember } from '../maps.js'

/** One way to find an item: whatever it matches has at least one of these keys. */
export type Keys = readonly string[]

/** Finds the few among many items that may match something. Each is filed under the keys that the fewest others share. */
export class KeyIndex<Item> {
  /** Those that offer no keys, and so may match anything. */
  readonly unfiled: Item[] = []
  private readonly filed = new Map<string, Item[]>()

  constructor(items: readonly Item[], waysOf: (item: Item) => Keys[]) {
    const offers = items.map((item) => ({ item, ways: waysOf(item) }))
    const crowds = new Map<string, number>()
    for (const { ways } of offers)
      for (const keys of ways) for (const key of keys) crowds.set(key, (crowds.get(key) ?? 0) + 1)
    const crowdOf = (keys: Keys): number => keys.reduce((sum, key) => sum + (crowds.get(key) ?? 0), 0)
    for (const { item, ways } of offers) {
      if (ways.length === 0) this.unfiled.push(item)
      const rarest = ways.reduce((best, keys) => (crowdOf(keys) < crowdOf(best) ? keys : best), ways[0] ?? [])
      for (const key of rarest) remember(this.filed, key, () => []).push(item)
    }
  }

  /** Each item once, without the unfiled ones. */
  under(keys: Keys): Item[] {
    const found = new Set<Item>()
    for (const key of keys) for (const item of this.filed.get(key) ?? []) found.add(item)
    return [...found]
  }
}
