import { nameKey } from '../../core/dependencies/lock.js'
import type { Named } from '../../core/dependencies/selection.js'
import type { Trail } from '../../core/dependencies/trails.js'
import { GateError } from '../../core/errors.js'
import { formatPurl, purlOf } from '../../core/model/purl.js'
import type { Notes } from '../../core/notes.js'
import { MAX_CHAIN_LENGTH } from '../../core/placement/chains.js'
import { whyUnchecked } from '../../formats/locks/index.js'
import { plural } from '../../render/units.js'
import { listSome } from '../../render/wording.js'
import type { Shortfall } from './load-locks.js'
import type { Entry } from './lock-file.js'

export interface Taken extends Named {
  entry?: Entry
}

/** The packages that a run takes up, and the files whose packages it cannot. */
export class Intake {
  readonly packages: Taken[] = []
  /** Each file with why. */
  private readonly unchecked = new Map<string, string>()

  async addEntries(entries: readonly Entry[]): Promise<void> {
    const keyOf = ({ ecosystem, name }: Entry): string => `${ecosystem} ${nameKey(ecosystem, name)}`
    const isPinned = ({ version }: Entry): boolean => /^\d/.test(version)
    const pinned = new Set(entries.filter(isPinned).map(keyOf))
    const traced = await Promise.all(
      entries.map(async (entry) => ({ entry, trail: (await entry.file.trails()).get(entry.locked) })),
    )
    // Of several copies the first is shown, so the shortest chain goes first.
    const lengthOf = (trail?: Trail): number => (trail?.folder == null ? MAX_CHAIN_LENGTH + 1 : trail.chain.length)
    for (const { entry, trail } of traced.sort((a, b) => lengthOf(a.trail) - lengthOf(b.trail))) {
      const { ecosystem, name, version, source, file } = entry
      // Another of the requirements files pins it.
      if (file.format.isEdited && source === '' && !isPinned(entry) && pinned.has(keyOf(entry))) continue
      const isDevelopment = trail?.isDevelopment ?? false
      const purl = name === '' ? '' : formatPurl(purlOf(ecosystem, name))
      const origin = source === '' ? 'registry' : 'elsewhere'
      this.packages.push({ name, version, purl, manifest: file.path, origin, source, isDevelopment, entry })
    }
  }

  /** `why` completes "not checked, since …". */
  skip(path: string, why: string): void {
    this.unchecked.set(path, why)
  }

  /** For those among `paths` that are lock files of other kinds. */
  skipOtherKinds(paths: Iterable<string>): void {
    for (const path of paths) {
      const why = whyUnchecked(path)
      if (why) this.skip(path, why)
    }
  }

  skipPartial(partial: readonly Shortfall[]): void {
    for (const { path, cause } of partial) this.skip(path, cause)
  }

  /** Warns of the files that were not checked, and gives their number. */
  close(notes: Notes): number {
    for (const why of new Set(this.unchecked.values())) {
      const paths = [...this.unchecked].flatMap(([path, each]) => (each === why ? path : []))
      notes.warn(`Not all packages of ${listSome(paths, 10, String)} were checked, since ${why}.`)
    }
    return this.unchecked.size
  }
}

export function describeRead(paths: readonly string[]): string {
  return `Read ${plural(paths.length, 'lock file')}: ${listSome(paths, 10, String)}.`
}

export function describeShortfall({ path, includedBy, cause }: Shortfall): string {
  return `${path}${includedBy === undefined ? '' : `, which ${includedBy} includes,`} cannot be read in full: ${cause}.`
}

export function refuseUnreadable(unreadable: readonly Shortfall[]): void {
  if (unreadable.length === 0) return
  throw new GateError(
    unreadable.slice(0, 10).map(describeShortfall).join('\n'),
    'Have the package manager write it again. To leave a file out, list the others in `lockfiles`.',
  )
}
