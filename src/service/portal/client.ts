import { isRefusal, orNullIfMissing } from '../../core/errors.js'
import type { ApprovalMove, Build, Checks, Progress } from '../../core/model/analysis.js'
import type { EvidenceType } from '../../core/model/report-types.js'
import { publicAddress } from '../../core/options/addresses.js'
import type { Metadata } from '../../core/options/metadata.js'
import type { Usage } from '../../core/storage/capacity.js'
import { describeRef, type PackageRef, type VersionRef } from '../../core/versions/names.js'
import type { Standing } from '../../core/versions/standing.js'
import { parseChecks } from '../../formats/checks-report.js'
import type * as port from '../../ports/portal.js'
import { readJson } from '../../system/http-body.js'
import * as answers from './answers.js'
import type { PortalApi, PortalRequest, Query } from './api.js'
import { contentDisposition } from './content-disposition.js'
import { downloadEvidence, NOT_READY } from './downloads.js'

/** The Portal routes that the gate uses. */
export class PortalClient implements port.Portal {
  constructor(private readonly api: PortalApi) {}

  async listProjects(): Promise<string[]> {
    const request = get(`open the group ${this.api.settings.group}`, `list/${this.api.groupPath()}`)
    return (await this.api.json(request, answers.GroupAnswer)).projects.map(({ name }) => name)
  }

  async listPackages(project: string): Promise<string[] | null> {
    const request = get(`list the packages of ${project}`, `list/${this.api.projectPath(project)}`)
    const answer = await orNullIfMissing(this.api.json(request, answers.ProjectAnswer))
    return answer?.packages.map(({ name }) => name) ?? null
  }

  async listVersions({ project, package: name }: PackageRef): Promise<port.StoredVersion[] | null> {
    const ref = { project, package: name }
    const request = get(`list the versions of ${describeRef(ref)}`, `list/${this.api.packagePath(ref)}`)
    const answer = await orNullIfMissing(this.api.json(request, answers.PackageAnswer))
    return answer?.versions.map(({ version, version_id }) => ({ name: version, id: version_id })) ?? null
  }

  standing(ref: VersionRef): Promise<Standing | null> {
    const request = get(`look up ${describeRef(ref)}`, `list/${this.api.versionPath(ref)}`)
    return orNullIfMissing(this.api.json(request, answers.StandingAnswer))
  }

  async progress(ref: VersionRef, build: Build = 'version'): Promise<Progress | null> {
    const request = get(`read the status of ${describeRef(ref)}`, `status/${this.api.versionPath(ref)}`)
    try {
      const query = build === 'repro' ? { build } : {}
      const answer = await orNullIfMissing(this.api.json({ ...request, query }, answers.StatusAnswer))
      return answer && answers.toProgress(answer, this.api.settings.url)
    } catch (error) {
      // The description gives both 400 and 404 for a second build that does not exist.
      if (build === 'repro' && isRefusal(error, 400)) return null
      throw error
    }
  }

  async checks(ref: VersionRef): Promise<Checks | null> {
    return (await this.checksWithAnswer(ref))?.checks ?? null
  }

  /** Null while there is no finished analysis. */
  checksWithAnswer(ref: VersionRef): Promise<{ answer: unknown; checks: Checks } | null> {
    const request = get(`read the checks of ${describeRef(ref)}`, `checks/${this.api.versionPath(ref)}`)
    return this.api.send(request, async (incoming) => {
      if (incoming.status === NOT_READY) return null
      const answer = await readJson(incoming, answers.ChecksAnswer)
      return answer.analysis.report === null ? null : { answer, checks: parseChecks(answer.analysis) }
    })
  }

  async upload(ref: VersionRef, upload: port.Upload, wasStored: port.WasStored): Promise<void> {
    const request: PortalRequest = {
      purpose: `upload ${upload.fileName} as ${describeRef(ref)}`,
      method: 'POST',
      path: `scan/${this.api.versionPath(ref)}`,
      query: { build: upload.build === 'repro' ? upload.build : undefined, ...newVersionQuery(upload) },
      headers: {
        'content-type': 'application/octet-stream',
        'content-disposition': contentDisposition(upload.fileName),
      },
      body: upload.content,
      scope: 'upload',
      slow: true,
    }
    await this.api.actOnce(request, wasStored)
  }

  async importFrom(
    ref: VersionRef,
    source: port.ImportSource,
    version: port.NewVersion,
    wasStored: port.WasStored,
  ): Promise<void> {
    const kind = source.address.startsWith('pkg:') ? 'purl' : 'url'
    const request: PortalRequest = {
      purpose: `import ${publicAddress(source.address)} as ${describeRef(ref)}`,
      method: 'POST',
      path: `${kind}-import/${this.api.versionPath(ref)}`,
      query: { ...newVersionQuery(version), max_size: source.maxSize },
      json: {
        [kind]: source.address,
        'auth-user': source.user,
        'auth-pass': source.password,
        'bearer-token': source.token,
      },
      scope: 'upload',
      slow: true,
    }
    await this.api.actOnce(request, wasStored)
  }

  async rescan(ref: VersionRef, wasStored: port.WasStored): Promise<boolean> {
    const path = `sync/${this.api.versionPath(ref)}`
    return (await this.api.actOnce({ purpose: `rescan ${describeRef(ref)}`, method: 'POST', path }, wasStored)) !== 200
  }

  async deleteVersion(ref: VersionRef): Promise<void> {
    const path = `delete/${this.api.versionPath(ref)}`
    await orNullIfMissing(this.api.act({ purpose: `delete ${describeRef(ref)}`, method: 'DELETE', path }))
  }

  async setReleaseDate(ref: VersionRef, date: string, markReleased: boolean): Promise<void> {
    const purpose = markReleased
      ? `mark ${describeRef(ref)} as released`
      : `set the release date of ${describeRef(ref)}`
    const json = { is_released: markReleased || undefined, release_date: date }
    await this.api.act({ purpose, method: 'PATCH', path: `edit/${this.api.versionPath(ref)}`, json })
  }

  async moveApproval(ref: VersionRef, move: ApprovalMove, reason: string, wasStored: port.WasStored): Promise<void> {
    const path = `${move}/${this.api.versionPath(ref)}`
    await this.api.actOnce({ purpose: `${move} ${describeRef(ref)}`, method: 'PUT', path, json: { reason } }, wasStored)
  }

  download(ref: VersionRef, type: EvidenceType, path: string, options: port.DownloadOptions = {}): Promise<boolean> {
    return downloadEvidence(this.api, ref, type, path, options)
  }

  usage(): Promise<Usage> {
    return this.api.json(get('read the usage', `usage/${this.api.groupPath()}`), answers.UsageAnswer)
  }
}

export function get(purpose: string, path: string): PortalRequest {
  return { purpose, method: 'GET', path }
}

export function metadataFields({ releaseDate, ...named }: Metadata): Query {
  return { ...named, release_date: releaseDate }
}

function newVersionQuery({ replace, force, diffWith, metadata }: port.NewVersion): Query {
  return { replace: replace || undefined, force: force || undefined, diff_with: diffWith, ...metadataFields(metadata) }
}
