import { content, json, Refusal, refuse, type Reply } from '../http/reply.js'
import type { Call, Route } from '../http/route.js'
import { isoTime } from '../ids.js'
import { buildOf, flag, namesOf, type PortalApi } from './api.js'
import { checksDocument, identityOf, stampOf } from './documents.js'
import { archiveOf, exportsOf } from './exports.js'
import { stateOf, type Analysis, type Version } from './model.js'

const LINK_LIFE_MS = 60_000

export function resultRoutes(api: PortalApi): Route[] {
  const reportPath = `/report/<G>/{type}/pkg:${api.portal.settings.purlType}/{project}/{package}@{version}`
  return [
    api.route('status', 'GET', '/status/<V>', 'viewer', (call) => status(api, call)),
    api.route('checks', 'GET', '/checks/<V>', 'viewer', (call) => {
      const version = versionShown(api, call)
      requireFinished(api, [version.main, version.repro], 'message')
      return json(200, { analysis: checksDocument(version, api.portal.settings) })
    }),
    api.route('report', 'GET', reportPath, 'viewer', (call) => report(api, call)),
    api.route('archive', 'GET', '/pack/safe/<V>', 'viewer', (call) => archive(api, call)),
  ]
}

/** The version as this request sees it: with the analyses that were replaced, under the fault `stale-done`. */
function versionShown({ portal }: PortalApi, call: Call): Version {
  const version = portal.store.version(namesOf(call))
  const { main, repro } = version
  const concerned = call.request.operation === 'checks' ? [main, repro] : [buildOf(call) === 'repro' ? repro : main]
  if (concerned.some((analysis) => analysis?.previous) && call.suffers('stale-done')) {
    return { ...version, main: main.previous ?? main, repro: repro?.previous ?? repro }
  }
  for (const analysis of concerned) {
    if (analysis && analysis.finishesAt <= portal.settings.now()) analysis.previous = undefined
  }
  return version
}

function analysisAsked(version: Version, call: Call): Analysis {
  if (buildOf(call) === 'version') return version.main
  return version.repro ?? refuse(404, 'The version has no reproducible build')
}

function requireFinished({ portal }: PortalApi, analyses: (Analysis | undefined)[], key: 'message' | 'error'): void {
  for (const analysis of analyses) {
    const state = analysis ? stateOf(analysis, portal.settings.now()) : 'DONE'
    if (state === 'DONE') continue
    const words = state === 'ERROR' ? 'The version has no complete analysis' : 'The analysis is not done yet'
    throw new Refusal(json(202, { [key]: words }))
  }
}

function status(api: PortalApi, call: Call): Reply {
  const { settings } = api.portal
  const version = versionShown(api, call)
  const analysis = analysisAsked(version, call)
  const state = stateOf(analysis, settings.now())
  if (state !== 'DONE') {
    const unknown = { schema: null, timestamp: null, version: null, duration: null, report: null }
    return json(200, { analysis: { status: state, ...unknown } })
  }
  const path = [settings.organization, settings.group, 'report', version.id].map(encodeURIComponent).join('/')
  const portal = {
    instance: settings.instance,
    reference: `${path}?build=${buildOf(call)}`,
    ...(flag(call, 'download') && { download: downloadLink(api, call, analysis) }),
  }
  const { info, assessments } = analysis.outcome.report
  const { timestamp, version: engine, duration } = stampOf(analysis)
  const report = {
    info: { file: { hashes: identityOf(analysis).hashes }, statistics: info.statistics, portal },
    metadata: { assessments },
  }
  return json(200, { analysis: { status: state, schema: '2', timestamp, version: engine, duration, report } })
}

function downloadLink(api: PortalApi, call: Call, { file }: Analysis): string {
  api.require(call, 'maintainer')
  const { usage } = api.portal
  if (usage.downloaded + file.size > usage.downloadCapacity) refuse(402, "This month's download capacity is used up")
  usage.downloaded += file.size
  const object = { name: file.name, type: 'application/octet-stream', read: () => file.content }
  return api.storage.issue(call, object, LINK_LIFE_MS).url
}

function report(api: PortalApi, call: Call): Reply {
  const { settings } = api.portal
  const { type = '' } = call.params
  const version = versionShown(api, call)
  const analysis = analysisAsked(version, call)
  const isChecks = type === `${settings.purlType}-checks`
  requireFinished(api, [analysis, isChecks ? version.repro : undefined], 'error')
  const file = exportsOf(version, analysis, settings).get(type)
  if (!file && type === `${settings.purlType}-diff`) refuse(404, 'The version has no predecessor')
  if (!file) refuse(400, isChecks ? `${type} does not support build` : `${type} is not a report type`)
  return content(200, file.type, file.render(), { 'content-disposition': `attachment; filename='${file.fileName}'` })
}

function archive(api: PortalApi, call: Call): Reply {
  const { settings } = api.portal
  // A copy, since the zip is built when the link is fetched and the version may have changed by then.
  const version = { ...versionShown(api, call) }
  const analysis = analysisAsked(version, call)
  requireFinished(api, [analysis, version.repro], 'message')
  const name = `report.${settings.purlType}-safe`
  const read = (): Promise<Buffer> => archiveOf(exportsOf(version, analysis, settings).values(), analysis)
  const link = api.storage.issue(call, { name, type: 'application/zip', read }, LINK_LIFE_MS)
  return json(200, { download_link: link.url, file_name: name, expiration_timestamp: isoTime(link.expiresAt) })
}
