import * as v from 'valibot'
import { readJson, receiveFile, validate } from '../http/body.js'
import { refuse, text, type Reply } from '../http/reply.js'
import type { Call, Route } from '../http/route.js'
import { digest } from '../ids.js'
import { buildOf, flag, namesOf, type PortalApi } from './api.js'
import { mergeMetadata, MetadataFields } from './metadata.js'
import { stateOf, type ArtifactFile, type Metadata, type VersionName } from './model.js'
import type { Build } from './replay.js'
import type { Portal } from './portal.js'

const LARGEST_UPLOAD = 50 * 1024 ** 3

interface Submission {
  names: VersionName
  build: Build
  replace: boolean
  force: boolean
  diffWith?: string
  metadata: Metadata
}

export function addVersionRoutes(api: PortalApi): Route[] {
  const { portal } = api
  return [
    api.route('upload', 'POST', '/scan/<V>', 'maintainer', (call) => upload(portal, call)),
    api.route('url-import', 'POST', '/url-import/<V>', 'maintainer', (call) => importFile(portal, call, 'url')),
    api.route('purl-import', 'POST', '/purl-import/<V>', 'maintainer', (call) => importFile(portal, call, 'purl')),
    api.route('rescan', 'POST', '/sync/<V>', 'maintainer', (call) => {
      const version = portal.store.version(namesOf(call))
      const predecessor = portal.store.findVersion({ ...namesOf(call), version: version.predecessor?.name })
      const linked = [version, predecessor, ...portal.store.descendantsOf(version)]
      const started = linked.map((each) => each && portal.analyser.refresh(each)).includes(true)
      const running = stateOf(version.main, portal.settings.now()) !== 'DONE'
      return started || running ? text(202, 'Rescan started') : text(200, 'Up to date')
    }),
  ]
}

function submissionOf(call: Call, build: Build): Submission {
  const { query } = call.request
  const [replace, force, diffWith] = [flag(call, 'replace'), flag(call, 'force'), query.diff_with]
  if (force && replace) refuse(400, 'force cannot be combined with replace')
  if (build === 'repro' && (force || diffWith !== undefined))
    refuse(400, 'build=repro takes neither force nor diff_with')
  const metadata = mergeMetadata({}, validate(v.object(MetadataFields), query))
  return { names: namesOf(call), build, replace, force, diffWith, metadata }
}

function admit(portal: Portal, { names, build, replace, force, diffWith }: Submission, size: number): void {
  const { store, usage, settings } = portal
  const existing = store.findVersion(names)
  if (build === 'repro') {
    if (store.version(names).repro && !replace) refuse(400, 'The version already has a reproducible build')
  } else if (existing) {
    if (!replace) refuse(409, `Version ${names.version} already exists`)
    if (store.descendantsOf(existing).length > 0) refuse(400, 'A version that has descendants cannot be replaced')
  } else if (!force && (store.findPackage(names)?.versions.length ?? 0) >= settings.versionCap) {
    refuse(400, `The package has reached the maximum number of versions (${settings.versionCap})`)
  }
  if (diffWith !== undefined && (diffWith === names.version || !store.findVersion({ ...names, version: diffWith }))) {
    refuse(400, `${diffWith} is not a valid previous version`)
  }
  if (size > LARGEST_UPLOAD) refuse(400, 'The file is larger than 50 GB')
  if (usage.used + size > usage.capacity) refuse(402, "The file exceeds this month's remaining analysis capacity")
}

function accept(portal: Portal, submission: Submission, file: ArtifactFile, failed = false): void {
  // Another request may have taken the name or the room while the body was on its way.
  admit(portal, submission, file.size)
  const { store, analyser } = portal
  const { names, build, diffWith } = submission
  const existing = store.findVersion(names)
  const outcome = { ...analyser.outcomeFor(names, build, file), ...(failed && { failed }) }
  portal.usage.used += file.size
  if (existing && build === 'repro') {
    existing.repro = analyser.start(file, outcome, existing.repro)
    analyser.refresh(existing)
    return
  }
  const predecessor = store.findVersion({ ...names, version: diffWith })
  const version = store.put(names, analyser.start(file, outcome, existing?.main), predecessor)
  version.metadata = mergeMetadata(version.metadata, submission.metadata)
  if (predecessor) analyser.refresh(predecessor)
  const { versions } = version.package
  if (!existing && versions[0] && versions.length > portal.settings.versionCap) store.remove(versions[0])
}

function fileNameOf(disposition = ''): string {
  const [, encoded] = /;\s*filename\*=UTF-8''([^;\s]+)/i.exec(disposition) ?? []
  const [, quoted, bare] = /;\s*filename=(?:"((?:[^"\\]|\\.)*)"|([^;\s]+))/i.exec(disposition) ?? []
  const plain = quoted?.replace(/\\(.)/g, '$1') ?? bare
  if (!plain || !/^attachment\s*;/i.test(disposition)) refuse(400, 'Content-Disposition must name the file')
  try {
    return encoded ? decodeURIComponent(encoded) : plain
  } catch {
    return plain
  }
}

async function upload(portal: Portal, call: Call): Promise<Reply> {
  const { headers } = call.request
  if (headers['content-type'] !== 'application/octet-stream')
    refuse(400, 'Content-Type must be application/octet-stream')
  const name = fileNameOf(headers['content-disposition'])
  const submission = submissionOf(call, buildOf(call))
  admit(portal, submission, Number(headers['content-length'] ?? 0))
  accept(portal, submission, { name, ...(await receiveFile(call)) })
  return text(201, 'Scan started')
}

const Credential = v.optional(v.string())
const ADDRESS_FORM = { url: /^https?:\/\/\S+$/, purl: /^pkg:[^/]+\/.+@.+$/ }

/** Nothing is fetched: the bytes come from `importSources`. */
async function importFile(portal: Portal, call: Call, kind: 'url' | 'purl'): Promise<Reply> {
  const submission = submissionOf(call, 'version')
  const address = v.pipe(v.string(), v.maxLength(4096), v.regex(ADDRESS_FORM[kind], `Not a valid ${kind}`))
  const fields = { 'auth-user': Credential, 'auth-pass': Credential, 'bearer-token': Credential }
  const body: Record<string, string | undefined> = await readJson(call, v.object({ [kind]: address, ...fields }))
  if (body['bearer-token'] && (body['auth-user'] || body['auth-pass'])) {
    refuse(400, 'Give a user and password, or a token, but not both')
  }

  const importedFrom = body[kind] ?? ''
  const source = portal.importSources[importedFrom]
  const content = Buffer.from(source === null ? '' : (source ?? importedFrom))
  const { max_size: maxSize } = call.request.query
  if (maxSize !== undefined && !/^\d+$/.test(maxSize)) refuse(400, 'max_size must be a number of bytes')
  if (maxSize !== undefined && content.length > Number(maxSize)) refuse(400, 'The file is larger than max_size')
  const name =
    importedFrom
      .replace(/[?#].*/, '')
      .split('/')
      .pop() || 'download'
  const file = { name, importedFrom, content, size: content.length, sha256: digest('sha256', content) }
  accept(portal, submission, file, source === null)
  portal.imports.push(body)
  return { status: 201, headers: {}, body: [] }
}
