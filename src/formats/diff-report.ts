import * as v from 'valibot'
import { FormatError } from '../core/errors.js'
import { compareText, type ArtifactFile } from '../core/model/finding.js'
import type { Diff } from '../core/model/report.js'
import { MAX_REPORT_ENTRIES } from './full-report.js'
import { visitJson, type Bytes } from './json-stream.js'
import { Count, isMalicious, listOf, OptionalName, parseWire, Prose, Text, toStatus, WireFile } from './wire.js'

const WHAT = 'the diff report'

const ChangeList = listOf(v.object({ change: Text, current: Prose }))

const Classifications = listOf(v.object({ current: v.nullable(v.string(), '') }))

const Entry = v.object({
  file: WireFile,
  // Only this shows a newly malicious file, so an entry without it cannot count as harmless.
  changes: v.nullable(
    v.object({ hash: ChangeList, name: ChangeList, indicator: ChangeList, classification: Classifications }),
    {},
  ),
})

const Store = v.object({ project: OptionalName, package: OptionalName, version: OptionalName })

/** The key of the store holds the purl type, as in `rl-store`. */
const Side = v.pipe(
  v.nullish(v.looseObject({ artifact: v.nullish(WireFile, {}) }), {}),
  v.transform((side) => {
    const store = v.safeParse(Store, Object.entries(side).find(([key]) => key.endsWith('-store'))?.[1])
    return { artifact: side.artifact, ...(store.success ? store.output : v.parse(Store, {})) }
  }),
)

const Info = v.object({
  source: Side,
  target: Side,
  summary: v.object({ status: Text, 'files-added': Count, 'files-changed': Count }),
})

export const DIFF_REPORT_PATHS = ['$.report.info', '$.report.diff.*']

/** Builds a `Diff` from the pieces of an `rl-diff` as they stream by. */
export class DiffBuilder {
  private info: unknown
  private entries = 0
  private readonly paths = { added: [] as string[], changed: [] as string[], removed: [] as string[] }
  private readonly behaviours = new Map<string, string[]>()
  private readonly malicious: ArtifactFile[] = []

  /** A diff of equal files has no entries, but it still has two sides. */
  get isRecognised(): boolean {
    return this.entries > 0 || v.is(v.object({ source: v.object({}), target: v.object({}) }), this.info)
  }

  add([, section]: string[], value: unknown): void {
    if (section === 'info') return void (this.info = value)
    if (++this.entries > MAX_REPORT_ENTRIES) throw new FormatError(`The diff has over ${MAX_REPORT_ENTRIES} entries.`)
    const { file, changes } = parseWire(Entry, value, `an entry of ${WHAT}`)
    const change = changes.hash[0]?.change.toLowerCase()
    const kind = change === 'added' || change === 'removed' ? change : 'changed'
    // For a changed file, `file` describes the old one.
    const newName = kind === 'changed' ? changes.name[0]?.current : undefined
    const wasRenamed = newName && file.name !== '' && file.path.endsWith(file.name)
    const path = wasRenamed ? file.path.slice(0, -file.name.length) + newName : file.path
    this.paths[kind].push(path)
    if (kind === 'removed') return

    for (const { change: what, current } of changes.indicator) {
      if (what.toLowerCase() === 'removed' || current === '') continue
      const paths = this.behaviours.get(current) ?? []
      paths.push(path)
      this.behaviours.set(current, paths)
    }
    const classes = changes.classification.map(({ current }) => current)
    if ((classes.length > 0 ? classes : [file.classification.status]).some(isMalicious)) {
      const sha256 = changes.hash.map(({ current }) => current.toLowerCase()).find((hash) => hash.length === 64)
      this.malicious.push({ path, sha256: sha256 ?? (kind === 'added' || !change ? file.hashes : null) })
    }
  }

  finish(): Diff {
    if (!this.isRecognised) throw new FormatError(`The file is not ${WHAT}: it has no \`report.diff\`.`)
    const { source, target, summary } = parseWire(Info, this.info, `the info of ${WHAT}`)
    if (this.entries === 0 && summary['files-added'] + summary['files-changed'] > 0) {
      throw new FormatError(`In ${WHAT}, \`report.diff\` lists none of the changes that it counts.`)
    }
    const { artifact, ...names } = target
    const behaviours = [...this.behaviours].map(([description, paths]) => ({ description, paths: paths.sort() }))
    return {
      status: toStatus(summary.status, 'the diff'),
      target: { name: artifact.name, size: artifact.size, sha256: artifact.hashes, ...names },
      malicious: this.malicious,
      changes: {
        from: source.version,
        added: this.paths.added.sort(),
        changed: this.paths.changed.sort(),
        removed: this.paths.removed.sort(),
        behaviours: behaviours.sort((a, b) => compareText(a.description, b.description)),
        malicious: this.malicious.map(({ path }) => path).sort(),
      },
    }
  }
}

/** Reads `rl-diff` as a stream. */
export async function readDiffReport(source: Bytes): Promise<Diff> {
  const builder = new DiffBuilder()
  await visitJson(source, WHAT, DIFF_REPORT_PATHS, (path, value) => builder.add(path, value))
  return builder.finish()
}
