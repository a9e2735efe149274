import { join } from 'node:path'
import { survivable } from '../../core/errors.js'
import { required } from '../../core/lookup.js'
import { baselineDiff } from '../../core/model/analysis.js'
import type { RunEvent } from '../../core/model/event.js'
import { mayHoldKeys, reportFileName, type EvidenceType } from '../../core/model/report-types.js'
import type { ArtifactResult } from '../../core/model/result.js'
import type { Notes } from '../../core/notes.js'
import type { Options } from '../../core/options/read.js'
import { isPreview, type VersionRef } from '../../core/versions/names.js'
import type { LocalFile } from '../../ports/files.js'
import type { World } from '../../ports/world.js'
import { fetchDigest, untilExported, type Downloader } from '../analysis/download.js'
import type { Loaded } from '../analysis/load.js'
import { confirmOurs, type Analysis } from '../analysis/wait.js'
import type { Shown } from '../item.js'
import { earnsEvidence } from './attach.js'

type Settings = Pick<Options, 'archive' | 'reports' | 'purlType' | 'allowPublicSecrets' | 'warnOnly'>

/** One judged artifact, and its name among the run's evidence. */
export interface Subject extends Pick<Loaded, 'copies'> {
  ref: VersionRef
  analysis: Analysis
  name: string
  /** Undefined where the full report was not read. */
  holdsPrivateKey: boolean | undefined
}

export type Saved = Shown & { files: LocalFile[] }

/** Saves the reports that were asked for under `report-dir`. */
export class EvidenceSaver {
  private publicity: Promise<boolean> | undefined

  constructor(
    private readonly world: Downloader & Pick<World, 'forge'>,
    private readonly event: RunEvent,
    private readonly settings: Settings,
    /** Whether a release's files are meant to be attached. */
    private readonly attaches: boolean,
  ) {}

  async save(subject: Subject, notes: Notes, result: ArtifactResult): Promise<Saved> {
    const { world, settings } = this
    const { ref, analysis, name } = subject
    const attaches = this.attaches && !isPreview(ref.version)
    const wanted: EvidenceType[] = [...(settings.archive || attaches ? ['archive' as const] : []), ...settings.reports]
    if (wanted.length === 0) return { files: [] }

    const mayLeak =
      wanted.some(mayHoldKeys) && !settings.allowPublicSecrets && (await (this.publicity ??= this.isPublic()))
    const { danger, json } = mayLeak
      ? await this.keyDanger(subject, result)
      : { danger: null, json: subject.copies.json }
    const downloaded = new Map<EvidenceType, string>()
    for (const type of wanted.filter((each) => danger === null || !mayHoldKeys(each))) {
      const atHand = type === 'json' ? json : type === 'diff' ? subject.copies.diff : undefined
      if (type === 'diff' && !atHand && !baselineDiff(analysis.checks)) {
        notes.notice('There is no diff report to save, since this version was compared with none.')
      } else downloaded.set(type, atHand ?? (await this.download(subject, type)))
    }
    // Most of these files do not say whose they are, so the version must still be ours after the last of them.
    await confirmOurs(world, ref, analysis.sha256)

    const files: LocalFile[] = []
    for (const [type, path] of downloaded) {
      const destination = join(await world.files.reportDir(), name, reportFileName(type, settings.purlType))
      files.push(await world.files.write(destination, world.files.read(path)))
      await world.files.remove(path)
    }
    const shown = { reports: files.map((file) => `${name}/${file.name}`) }
    if (danger === null) return { files, shown }

    const message = `The archive and the \`json\` report are withheld: they can hold private keys, this repository is public, and ${danger}.`
    const remedy = 'Remove the secrets from the artifact, or set `allow-public-secrets: true` if they are harmless.'
    if (attaches && earnsEvidence(result.verdict, settings.warnOnly)) {
      return {
        files,
        shown: { ...shown, error: { message: `${message} So nothing is attached to the release.`, remedy } },
      }
    }
    notes.warn(`${message} ${remedy}`)
    return { files, shown }
  }

  private async download({ ref, analysis }: Subject, type: EvidenceType): Promise<string> {
    const path = await this.world.files.scratchPath(type)
    required(
      await untilExported(this.world, ref, type, analysis.sha256, () => this.world.portal.download(ref, type, path)),
    )
    return path
  }

  /** Why the files that can hold private keys must not be saved, or null. */
  private async keyDanger(
    { ref, analysis, copies, holdsPrivateKey }: Subject,
    { assessments }: ArtifactResult,
  ): Promise<{ danger: string | null; json: string | undefined }> {
    const secrets = [analysis.checks.assessments.secrets, assessments.find(({ name }) => name === 'secrets')]
    if (secrets.some((each) => each?.status !== 'pass'))
      return { danger: 'the secrets assessment is not `pass`', json: copies.json }
    const fetched =
      holdsPrivateKey === undefined ? required(await fetchDigest(this.world, ref, analysis.sha256, 'subject')) : null
    const danger = (fetched?.value.holdsPrivateKey ?? holdsPrivateKey) ? 'the report holds a private key' : null
    return { danger, json: fetched?.path ?? copies.json }
  }

  /**
   * A repository counts as public unless GitHub says that it is not. A re-run gets its first attempt's event, so that
   * event's "private" can be out of date. A folder outside a workflow is the user's own.
   */
  private async isPublic(): Promise<boolean> {
    const { event, world } = this
    if (event.repository === null) return false
    if (event.isPublic) return true
    const fallback = event.isPublic ?? true
    try {
      return (await world.forge?.isPublic()) ?? fallback
    } catch (error) {
      world.log.info(
        `Taking the repository for ${fallback ? 'public' : 'private, as the event says'}. ${survivable(error)}`,
      )
      return fallback
    }
  }
}
