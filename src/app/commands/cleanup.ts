import { orNull } from '../../core/lookup.js'
import type { Notes } from '../../core/notes.js'
import { describeRef, pullRequestOf, type VersionRef } from '../../core/versions/names.js'
import { isDisposable } from '../../core/versions/standing.js'
import { InputCheck } from '../inputs.js'
import { advance, newItem, type Item } from '../item.js'
import { matchingPackages } from '../packages.js'
import { endingOf, type Ending } from '../result.js'
import { Skip, type Run } from '../run.js'
import { deleteVersion } from '../store/delete.js'

/** Deletes the previews of closed pull requests: the event's own, or else those of all. */
export async function cleanUp(run: Run): Promise<Ending> {
  const { event, forge, portal, options } = run
  const check = new InputCheck(run)
  check.requirePortal()
  const project = check.project()
  if (event.pullRequest === null && forge === null) {
    check.add(
      '`cleanup` asks GitHub which pull requests are closed. Set `GITHUB_API_URL`, `GITHUB_REPOSITORY` and a GitHub token, or name one in `pull-request`.',
    )
  }
  check.finish()
  if (event.pullRequest?.closed === false) {
    throw new Skip({
      level: 'notice',
      message: `Pull request ${event.pullRequest.number} is open, so its preview stays.`,
    })
  }

  const isClosed = closedPullRequests(run)
  const items: Item<unknown>[] = []
  for (const name of await matchingPackages(portal, project, options.package)) {
    for (const { name: version } of orNull(await portal.listVersions({ project, package: name })) ?? []) {
      const number = pullRequestOf(version)
      if (number === null || !(await isClosed(number))) continue
      const ref = { project, package: name, version }
      const item = newItem({ ...ref, verdict: options.dryRun ? 'skipped' : 'pass' }, {})
      items.push(await advance(item, (_, notes) => deletePreview(run, ref, notes)))
    }
  }
  if (items.length === 0) run.notes.notice(`${project} holds no preview to delete.`)
  return endingOf(items, options.dryRun ? 'skipped' : 'pass')
}

function closedPullRequests(run: Run): (number: number) => Promise<boolean> {
  const { event, forge } = run
  const answers = new Map<number, boolean>()
  return async (number) => {
    if (event.pullRequest) return number === event.pullRequest.number
    if (!answers.has(number)) {
      const pull = orNull(await forge?.pullRequests.get(number))
      if (!pull)
        run.notes.warn(
          `GitHub shows no pull request ${number}, so its preview stays. It needs \`pull-requests: read\`.`,
        )
      answers.set(number, pull?.closed === true)
    }
    return answers.get(number) === true
  }
}

async function deletePreview(run: Run, ref: VersionRef, notes: Notes): Promise<void> {
  if (!isDisposable(ref.version, orNull(await run.portal.standing(ref))))
    notes.notice(`Kept ${describeRef(ref)}: it is released or approved.`)
  else if (run.options.dryRun) notes.notice(`Would delete ${describeRef(ref)}.`)
  else await deleteVersion(run, ref, 'closed', notes)
}
