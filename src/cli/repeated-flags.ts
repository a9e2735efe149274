import { hasGeneralLevel } from '../core/gate/fail-on.js'

/**
 * What a flag that takes one value means when it is given several. The last counts, so that a script can override an
 * earlier one. A `--fail-on` with only overrides adds to those before it, since to drop them could pass a build.
 */
export function readRepeated(name: string, values: readonly string[]): { text: string; warning: string | null } {
  const first = name === 'fail-on' ? Math.max(0, values.findLastIndex(hasGeneralLevel)) : values.length - 1
  const kept = values.slice(first)
  const isAnyLost = values.slice(0, first).some((value) => !kept.includes(value))
  const lost = name === 'fail-on' ? 'those before the last general level do not count' : 'only the last counts'
  return { text: kept.join('\n'), warning: isAnyLost ? `\`--${name}\` is given several values, and ${lost}.` : null }
}
