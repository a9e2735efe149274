import pLimit from 'p-limit'
import { GateError, survivable, toProblem } from '../../core/errors.js'
import { recordPolicy } from '../../core/gate/record.js'
import { orNull } from '../../core/lookup.js'
import type { Monitoring } from '../../core/model/monitoring.js'
import { withDoubts } from '../../core/monitor/doubts.js'
import { describeRef, type VersionRef } from '../../core/versions/names.js'
import { basisSentence } from '../../render/monitor/basis.js'
import { plural } from '../../render/units.js'
import { listSome } from '../../render/wording.js'
import { awaitChecks, showAnalysis } from '../analysis/wait.js'
import { readAccess } from '../dependencies/look-up.js'
import { ReleaseHistory } from '../history/releases.js'
import { InputCheck } from '../inputs.js'
import { advance, type Item } from '../item.js'
import { ReleaseJudge, type Release, type Watched } from '../monitor/judge.js'
import { PackageLookUp } from '../monitor/look-up.js'
import { Refresher, type Refreshed } from '../monitor/refresh.js'
import { selectReleases, type Selection } from '../monitor/select.js'
import { inWaves } from '../monitor/waves.js'
import { matchingPackages, namesOnOffer } from '../packages.js'
import { endingOf, type Ending } from '../result.js'
import { policyOf, type Run } from '../run.js'

const PARALLEL_PACKAGES = 4
/** Each holds a report in memory. */
const PARALLEL_JUDGEMENTS = 2
const SILENT = { info: () => undefined, debug: () => undefined }

type Judged = Item<Release & Watched>
type Selected<State> = Pick<Selection, 'passedOver'> & { items: Item<State>[] }

/** Analysis and judge, for the releases that have shipped. */
export async function monitor(run: Run): Promise<Ending> {
  const { options, notes, log, clock } = run
  const startedAt = new Date(clock.now()).toISOString()
  const check = new InputCheck(run)
  check.requirePortal()
  const project = check.project()
  const access = options.lookUpPackages ? readAccess(run, check) : null
  check.finish()

  const [policy, isPublic, names] = await Promise.all([policyOf(run)(), mayBePublic(run), packagesOf(run, project)])
  // A clone may lack the tags, and it is GitHub's releases that count.
  const repository = { ...run.repository, ...run.forge?.history }
  const history = new ReleaseHistory({ ...run, repository }, { ...options, version: undefined, tag: null }, notes)
  const [refresher, judge] = [new Refresher(run, notes), new ReleaseJudge(run, history, policy)]
  const [asking, judging] = [pLimit(PARALLEL_PACKAGES), pLimit(PARALLEL_JUDGEMENTS)]
  const select = (name: string): Promise<Selection> =>
    selectReleases(run, history, { project, package: name }, options.watch)

  if (options.dryRun) {
    const { items, idleness } = watchedOf(run, project, names, await asking.map(names, select))
    if (idleness) throw idleness
    const planned = items.map((item) => advance(item, () => ({ shown: { verdict: 'skipped' as const } })))
    notes.notice(`Would ask for a rescan of ${plural(items.length, 'release')}, and judge them.`)
    return endingOf(await Promise.all(planned), 'skipped')
  }

  log.info(`Watching ${plural(names.length, 'package')} of ${project}. The Portal gives 30 full reports a minute.`)
  const ready: Judged[] = []
  const judgeOne = async (item: Item<Refreshed & { ref: VersionRef }>): Promise<Judged> => {
    const analysed = await advance(item, async ({ ref, sha256, submission, current }) =>
      showAnalysis(current ?? (await awaitChecks(run, ref, sha256, submission))),
    )
    const judged = await judging(() =>
      advance(analysed, (state, notes) => judge.byAnalysis(state, access !== null, notes)),
    )
    if (judged.state?.packages) ready.push(judged)
    return judged
  }
  let done = 0
  const judgePackage = async (name: string): Promise<Selected<Release & Watched>> => {
    const { pending, passedOver } = await asking(async () => {
      const { items, passedOver } = await select(name)
      const pending: Promise<Judged>[] = []
      for (const item of items) {
        const refreshed = await advance(item, ({ ref }) => refresher.refresh(ref))
        pending.push(judgeOne(refreshed))
        // To run ahead would use up the Portal's minute before the scarce exports. Only an analysis is not waited for.
        if (refreshed.state?.current) await pending.at(-1)
      }
      return { pending, passedOver }
    })
    const items = await Promise.all(pending)
    log.info(`${++done} of ${names.length}: ${name} ${items.map(({ result }) => result.version).join(', ') || '-'}`)
    return { items, passedOver }
  }

  // The client's log names the packages whose reports it reads, which are those that block.
  const lookUp = access && new PackageLookUp(run, await run.catalogue(access, isPublic ? SILENT : log), policy.failOn)
  const lookedUp = new Map<Judged, Judged>()
  const selections = await inWaves(run, Promise.all(names.map(judgePackage)), ready, async (wave) => {
    if (lookUp === null) return
    await lookUp.ask(wave.map(({ state }) => state?.packages?.dependencies ?? []))
    for (const item of wave) {
      const answers = lookUp.answersFor(item.state?.packages?.dependencies ?? [])
      lookedUp.set(
        item,
        await advance(item, (state, notes, result) => judge.byCatalogue(state, answers, notes, result)),
      )
    }
  })

  const watched = watchedOf(run, project, names, selections)
  const items = watched.items
    .map((item) => lookedUp.get(item) ?? item)
    .map(({ result, state }) => ({ result: withDoubts(result, state?.doubts ?? []), state }))
  const error = watched.idleness ? toProblem(watched.idleness) : (lookUp?.error ?? null)
  const { verdict, artifacts } = endingOf(items, error ? 'error' : 'pass')
  const monitor: Monitoring = {
    ...{ project, packages: options.package, watch: options.watch, startedAt, lookedUpAt: null, isPublic },
    ...lookUp?.basis(),
    passedOver: selections.flatMap(({ passedOver }) =>
      passedOver.map(({ ref, use }) => ({ package: ref.package, version: ref.version, use })),
    ),
  }
  if (artifacts.length > 0) notes.all.unshift({ level: 'notice', message: basisSentence(artifacts, monitor) })
  const used = items.flatMap(({ state }) => state?.usedWaivers ?? [])
  return { verdict, artifacts, error, policy: recordPolicy(policy, used, judge.today), monitor }
}

async function packagesOf({ portal, options }: Run, project: string): Promise<string[]> {
  const held = orNull(await portal.listPackages(project))
  const names = await matchingPackages(portal, project, options.package, held ?? [])
  if (names.some((name) => held?.includes(name))) return names
  throw new GateError(
    `${held ? `${project} has no package that fits "${options.package}"` : `The project ${project} is not in this group`}, so nothing is watched.`,
    (await namesOnOffer(portal, held)) ?? 'Check `group` and `project`.',
  )
}

/** Says what is not watched. To watch nothing at all must not look like a clean bill. */
function watchedOf<State>(
  { notes, forge }: Run,
  project: string,
  names: string[],
  selections: Selected<State>[],
): { items: Item<State>[]; idleness: GateError | null } {
  for (const [use, reason] of [
    ['withdrawn', 'a person has rejected or revoked them'],
    ['unshipped', `they have not shipped${forge ? '' : ', as far as the Portal knows'}`],
  ]) {
    const refs = selections.flatMap(({ passedOver }) => passedOver.filter((each) => each.use === use))
    if (refs.length > 0)
      notes.notice(`Passed over, since ${reason}: ${listSome(refs, 10, ({ ref }) => describeRef(ref))}.`)
  }
  const items = selections.flatMap(({ items }) => items)
  const idle = names.filter((_, index) => selections[index]?.items.length === 0)
  const hasHadRelease = ({ items, passedOver }: Selected<State>): boolean =>
    items.length > 0 || passedOver.some(({ use }) => use === 'withdrawn')
  const advice = selections.every(hasHadRelease)
    ? 'Ship a release in place of what was rejected or revoked, or stop watching the package.'
    : 'A release has shipped when it is released or approved in the Portal, or published on GitHub. Use `mark-released` or `adopt`.'
  if (items.length === 0)
    return {
      items,
      idleness: new GateError(`No shipped release of ${project} is in use, so nothing is watched.`, advice),
    }
  if (idle.length > 0)
    notes.warn(`These packages have no shipped release to watch: ${listSome(idle, 10, String)}. ${advice}`)
  return { items, idleness: null }
}

/** Only GitHub's word of now makes a repository private: a schedule's event need not say, and a re-run's is old. */
async function mayBePublic({ event, forge, notes }: Run): Promise<boolean> {
  if (event.repository === null) return false
  try {
    return (await forge?.isPublic()) ?? true
  } catch (error) {
    notes.warn(`The repository is taken for a public one. ${survivable(error)}`)
    return true
  }
}
