import { baselineDiff, shippedInPortal } from '../../core/model/analysis.js'
import { GateError, isRefusal } from '../../core/errors.js'
import { describeRef, isPreview, type VersionRef } from '../../core/versions/names.js'
import type { ArtifactResult } from '../../core/model/result.js'
import { previewState, surplusReleases, WARN_FROM_RELEASES } from '../../core/storage/retention.js'
import { notice, orWarn, warn, type Run } from '../run.js'
import { fetchDiff } from './fetch.js'
import { pollUntil } from './wait.js'

const BUSY_RECHECK_MS = 4000

/** Every delete that a scan makes, in one package. */
export class Housekeeping {
  constructor(
    private readonly run: Run,
    private readonly ref: VersionRef,
    private readonly artifact: ArtifactResult,
  ) {}

  /** Frees one place in a full package. */
  async makeRoom(): Promise<void> {
    const { run, ref } = this
    const before = await this.storedNames()
    const [surplus] = this.surplus(before)
    if (surplus !== undefined) return this.delete(surplus, 'as `keep-releases` asks')

    await pollUntil(run, `room in ${ref.project}/${ref.package}`, async (saw) => {
      const stored = await this.storedNames()
      if (stored.length < before.length) return true
      const preview = await this.oldestIdlePreview(stored)
      if (preview !== null) return this.delete(preview, 'the oldest idle preview, to make room').then(() => true)
      saw('the package is full, and each of its previews is being analysed or has just finished.')
      await run.clock.sleep(BUSY_RECHECK_MS, run.deadline.signal)
      return undefined
    })
  }

  /** Null when there are only busy ones. Throws when there is none that may ever go. */
  async oldestIdlePreview(stored: string[]): Promise<string | null> {
    const { portal, clock } = this.run
    let anyBusy = false
    for (const version of stored.filter((name) => isPreview(name) && name !== this.ref.version).reverse()) {
      const other = { ...this.ref, version }
      const [standing, progress] = await Promise.all([portal.standing(other), portal.progress(other)])
      const state = standing && progress ? previewState(standing, progress, clock.now()) : 'busy'
      if (state === 'idle') return version
      anyBusy ||= state === 'busy'
    }
    if (anyBusy) return null
    throw new GateError(
      `${this.ref.project}/${this.ref.package} is full with ${stored.length} versions, and none is a preview that may go.`,
      'Set `keep-releases` on release runs to a lower number, or delete old releases in the Portal.',
    )
  }

  /** The releases that `keep-releases` deletes. */
  surplus(stored: string[]): string[] {
    return surplusReleases(stored, this.ref.version, this.artifact.baseline, this.run.options.keepReleases)
  }

  /** Applies `keep-releases`. It runs once the new release is stored, so a refused upload costs no history. */
  async prune(known: string[]): Promise<void> {
    const stored = this.surplus(known).length > 0 ? await this.storedNames() : known
    const surplus = this.surplus(stored)
    for (const version of surplus) {
      await orWarn(this.artifact, `${version} was kept.`, this.delete(version, 'as `keep-releases` asks'))
    }
    this.warnIfFilling(stored, surplus)
  }

  warnIfFilling(stored: string[], leaving: string[]): void {
    const releases = new Set(
      [...stored, this.ref.version].filter((name) => !isPreview(name) && !leaving.includes(name)),
    )
    if (releases.size < WARN_FROM_RELEASES || this.run.options.keepReleases !== undefined) return
    warn(this.artifact, `The package holds ${releases.size} releases and will soon be full. Set \`keep-releases\`.`)
  }

  /**
   * The service replaces no version that others were compared with. `thorough` also waits for running analyses and
   * reads the diff reports, for when the checks do not name their base.
   */
  async deleteDescendants(thorough: boolean): Promise<void> {
    const { run, ref } = this
    const stored = (await run.portal.listVersions(ref)) ?? []
    const position = stored.findIndex(({ name }) => name === ref.version)
    const names = [ref.version, stored[position]?.id].filter(Boolean)
    const descendants: string[] = []
    for (const { name: version } of stored.filter((_, index) => index < position || (thorough && index > position))) {
      const base = await this.baseOf({ ...ref, version }, thorough)
      if (!base.some((name) => names.includes(name))) continue
      const standing = await run.portal.standing({ ...ref, version })
      if (!isPreview(version) || (standing && shippedInPortal(standing))) {
        throw new GateError(
          `${describeRef(ref)} cannot be replaced: ${version} was compared with it, and is no preview that may go.`,
          `Scan the artifact as a new version, or delete ${version} in the Portal first.`,
        )
      }
      descendants.push(version)
    }
    for (const version of descendants) await this.delete(version, `a preview that descends from ${ref.version}`)
  }

  private async baseOf(other: VersionRef, thorough: boolean): Promise<string[]> {
    const { run } = this
    const isSettled = async (): Promise<true | undefined> =>
      (await run.portal.progress(other))?.state !== 'running' || undefined
    if (thorough) await pollUntil(run, `the analysis of ${describeRef(other)}`, isSettled)
    try {
      const checks = await run.portal.checks(other)
      const diff = thorough && checks ? await fetchDiff(run, other, null) : null
      return [(checks && baselineDiff(checks)?.reference) ?? '', diff?.value.changes.from ?? '']
    } catch (error) {
      if (isRefusal(error, 404)) return []
      throw error
    }
  }

  private async storedNames(): Promise<string[]> {
    return ((await this.run.portal.listVersions(this.ref)) ?? []).map(({ name }) => name)
  }

  private async delete(version: string, why: string): Promise<void> {
    const message = `Deleted ${describeRef({ ...this.ref, version })}, ${why}.`
    await this.run.portal.deleteVersion({ ...this.ref, version })
    // Logged at once too, since a killed job prints no result.
    this.run.log.info(message)
    notice(this.artifact, message)
  }
}
