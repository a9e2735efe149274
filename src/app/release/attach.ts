import { GateError, toProblem } from '../../core/errors.js'
import type { ArtifactResult, Result } from '../../core/model/result.js'
import type { Verdict } from '../../core/model/status.js'
import { Notes } from '../../core/notes.js'
import { assetName } from '../../core/publishing/evidence-names.js'
import { describeRef, type VersionRef } from '../../core/versions/names.js'
import type { LocalFile } from '../../ports/files.js'
import type { Forge, Release, Releases } from '../../ports/forge.js'
import type { World } from '../../ports/world.js'
import { formatBytes } from '../../render/units.js'
import type { Item, Shown } from '../item.js'
import { vexJson } from '../publish/vex.js'
import { resultJson } from '../result.js'
import { FileUpload } from '../store/file-upload.js'

const MAX_ASSET_BYTES = 2 * 1024 ** 3
const VEX_FILE = 'openvex.json'
const DRAFT_FIRST = 'Create the release as a draft, run the gate, and publish the release afterwards.'

export interface Destination {
  tag: string
  release: Release
  releases: Releases
}

export function earnsEvidence(verdict: Verdict, warnOnly: boolean): boolean {
  return verdict === 'pass' || (verdict === 'fail' && warnOnly)
}

/** Finds the release that takes the evidence. It runs before any upload, so that a hopeless run costs nothing. */
export async function findDestination(forge: Forge | null, tag: string | null): Promise<Destination> {
  if (tag === null) throw new GateError('`attach-to-release` needs a tag, and this run has none.', 'Set `tag`.')
  if (forge === null) {
    throw new GateError(
      '`attach-to-release` needs GitHub.',
      'Set `GITHUB_API_URL`, `GITHUB_REPOSITORY` and a GitHub token.',
    )
  }
  const [release, ...others] = await forge.releases.find(tag)
  if (release === undefined) {
    const remedy = `${DRAFT_FIRST} A draft is visible only with the permission \`contents: write\`.`
    throw new GateError(`There is no release for the tag ${tag} to attach the evidence to.`, remedy)
  }
  if (others.length > 0) {
    const message = `${others.length + 1} draft releases name the tag ${tag}, so it is ambiguous which takes the evidence.`
    throw new GateError(message, 'Delete all but one of the drafts.')
  }
  if (release.immutable && !release.draft) {
    throw new GateError(`The release of ${tag} is published and immutable, so nothing can be attached.`, DRAFT_FIRST)
  }
  return { tag, release, releases: forge.releases }
}

/** A judged artifact with its saved reports. */
export interface Releasable {
  ref: VersionRef
  /** Its name among the run's evidence. */
  name: string
  files: LocalFile[]
}

interface Attached {
  name: string
  /** The result's asset, once it is on the release. */
  asset?: string
}

/** Puts evidence on one release. */
export class Attacher {
  /** By `describeRef`. */
  private readonly results = new Map<string, Attached>()

  constructor(
    private readonly world: Pick<World, 'files' | 'clock' | 'log'>,
    private readonly destination: Destination,
    /** The project that an asset's name leaves out. */
    private readonly ownProject: string | null,
    private readonly resultOf: (verdict: Verdict, artifact: ArtifactResult) => Result,
  ) {}

  async reports({ ref, name, files }: Releasable): Promise<Shown> {
    const oversized = files.find(({ size }) => size >= MAX_ASSET_BYTES)
    if (oversized) {
      throw new GateError(
        `${oversized.name} has ${formatBytes(oversized.size)}, and a release asset must be under 2 GiB.`,
        'It is saved in `report-dir`. Keep it elsewhere, and use `archive` instead of `attach-to-release`.',
      )
    }
    const attached: string[] = []
    try {
      for (const file of files) {
        // GitHub refuses an empty asset, and a CSV report with no rows can be one.
        attached.push(await this.attach(file.size > 0 ? file : ['\n'], this.assetName(ref, name, file.name)))
      }
      return { shown: { attached } }
    } catch (error) {
      return { shown: { attached, error: toProblem(error) } }
    }
  }

  /** Attaches the VEX file, or removes an earlier run's when this one has nothing to say. */
  private async vex(name: string, artifact: ArtifactResult, verdict: Verdict): Promise<string[]> {
    const content = await vexJson(this.resultOf(verdict, artifact), this.world.clock.now())
    if (content) return [await this.attach(content, this.assetName(artifact, name, VEX_FILE))]
    await this.detach(this.assetName(artifact, name, VEX_FILE))
    return []
  }

  /** For a run that attaches nothing: the waivers behind an earlier run's VEX file may be gone, and be the cause. */
  async withdrawVex(name: string, artifact: ArtifactResult, notes: Notes): Promise<void> {
    const asset = this.assetName(artifact, name, VEX_FILE)
    if (await notes.orWarn(`An earlier ${asset} may still be on the release.`, this.detach(asset)))
      notes.notice(`${asset} is removed from the release, since this run does not confirm it.`)
  }

  /** The result lists the files that belong to it, so it comes after them. `verdict` is that of the whole run. */
  async result(name: string, artifact: ArtifactResult, verdict: Verdict): Promise<Shown> {
    const asset = this.assetName(artifact, name, 'result.json')
    // Noted first, so that a VEX file does not outlast a result that could not be attached.
    const own: Attached = { name }
    this.results.set(describeRef(artifact), own)
    const attached = [...artifact.attached, ...(await this.vex(name, artifact, verdict)), asset]
    own.asset = await this.attach(resultJson(this.resultOf(verdict, { ...artifact, attached })), asset)
    return { shown: { attached } }
  }

  /** A result that was attached before something else failed must not go on saying that the run passed. */
  async correctResults(items: readonly Item<unknown>[]): Promise<Item<unknown>[]> {
    const corrected: Item<unknown>[] = []
    for (const { result: reached, state } of items) {
      const { name, asset } = this.results.get(describeRef(reached)) ?? {}
      const notes = new Notes()
      if (name !== undefined) await this.withdrawVex(name, reached, notes)
      const result = { ...reached, attached: reached.attached.filter((each) => !each.endsWith(`.${VEX_FILE}`)) }
      if (asset)
        await notes.orWarn(
          `${asset} still has the earlier verdict.`,
          this.attach(resultJson(this.resultOf('error', result)), asset),
        )
      corrected.push({ state, result: { ...result, notes: [...result.notes, ...notes.all] } })
    }
    return corrected
  }

  private assetName({ project, version }: VersionRef, name: string, fileName: string): string {
    return assetName(project === this.ownProject ? null : project, name, version, fileName)
  }

  private async detach(asset: string): Promise<boolean> {
    const { release, releases, tag } = this.destination
    const wasThere = await releases.detach(release, asset)
    if (wasThere) this.world.log.info(`Removed ${asset} from the release of ${tag}.`)
    return wasThere
  }

  private async attach(source: LocalFile | Iterable<string>, asset: string): Promise<string> {
    const { files, log } = this.world
    const { release, releases, tag } = this.destination
    const file = 'path' in source ? source : await files.write(await files.scratchPath('asset'), source)
    const content = new FileUpload(this.world, { ...file, name: asset })
    await releases.attach(release, asset, content, await content.sha256())
    log.info(`Attached ${asset} to the release of ${tag}.`)
    return asset
  }
}
