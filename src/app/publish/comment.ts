import {
  digestOfNames,
  findOwn,
  formatMarker,
  isNewer,
  MARKER_PREFIX,
  parseMarker,
  type Marker,
} from '../../core/publishing/comment-marker.js'
import type { Result } from '../../core/model/result.js'
import type { Comment, Forge } from '../../ports/forge.js'
import { COMMENT_BYTES } from '../../render/limits.js'
import { renderMarkdown } from '../../render/markdown.js'
import { currentHead } from '../pull-request.js'
import type { Run } from '../run.js'

function markerOf({ options, job, event }: Run, { artifacts }: Result): Marker {
  const { commentKey, command, artifacts: patterns, bundle, project, package: name, from, sbom, purls } = options
  const run = { commit: digestOfNames([event.commit ?? '']), runId: job.runId, attempt: job.attempt }
  if (commentKey !== undefined) return { ...run, job: digestOfNames([commentKey]), packages: 'key', sources: '' }
  // Every dependency check has the same package name, so its source tells two of them apart.
  const source = command === 'dependencies' ? (sbom ?? (purls ? 'purls' : '')) : ''
  return {
    ...run,
    job: digestOfNames([`${job.name} ${command}`]),
    packages: digestOfNames(artifacts.map((artifact) => `${artifact.project}/${artifact.package}/${source}`)),
    sources: digestOfNames([JSON.stringify([patterns, bundle, project, name, from, sbom])]),
  }
}

/** Keeps one comment for each job and set of packages, and never lets an older run overwrite it. */
export async function publishComment(run: Run, forge: Forge, result: Result): Promise<void> {
  const { event, options, log } = run
  if (event.pullRequest === null || options.comment === 'never') return
  const { number } = event.pullRequest
  const own = markerOf(run, result)
  const marker = formatMarker(own)
  const find = async (): Promise<(Comment & { marker: Marker }) | undefined> => {
    const marked = (await forge.comments.own(number, MARKER_PREFIX)).flatMap((comment) => {
      const found = parseMarker(comment.body)
      return found ? [{ ...comment, marker: found }] : []
    })
    return findOwn(marked, own)
  }

  const [earlier, head] = await Promise.all([find(), currentHead(event, forge, log)])
  if (head === null ? earlier && isNewer(earlier.marker, own) : head !== event.commit) {
    return log.info('The pull request has a newer commit, so the comment is left alone.')
  }
  const body = marker + renderMarkdown(result, COMMENT_BYTES - marker.length)
  if (earlier && (await forge.comments.update(earlier.id, body))) return log.info('Updated the comment.')
  if (options.comment === 'on-failure' && result.verdict === 'pass') return
  await forge.comments.create(number, body, async () => (await find()) !== undefined)
  log.info('Posted the comment.')
}
