import { GateError } from '../../core/errors.js'
import { barringMalware } from '../../core/gate/malware-only.js'
import type { SourcedPolicy } from '../../core/gate/record.js'
import { verifyHolders, type Holder, type Verification } from '../../core/gate/verification.js'
import { orNull } from '../../core/lookup.js'
import type { ArtifactResult } from '../../core/model/result.js'
import { describeRef, isPreview, type VersionRef } from '../../core/versions/names.js'
import { hasShipped, howShipped } from '../../core/versions/standing.js'
import { listSome } from '../../render/wording.js'
import { awaitChecks } from '../analysis/wait.js'
import { openConclusion } from '../commands/conclude.js'
import { HolderFinder, type Analysed } from '../history/holders.js'
import type { Past } from '../history/index.js'
import type { InputCheck } from '../inputs.js'
import { advance, type Item, type Shown } from '../item.js'
import { judgeShipped } from '../judge/shipped.js'
import { matchingPackages } from '../packages.js'
import { endingOf, type Ending } from '../result.js'
import { pastOf, policyOf, type Run } from '../run.js'
import type { Described } from '../store/sources.js'
import { nameTargets } from '../store/targets.js'
import { failure, hashed, ofDay, wantedVersion, type Hashed } from './subject.js'

/** `holder` is null once the verdict is known. `twins` are the other releases that have the same bytes. */
type Held = Hashed & { holder: Analysed | null; twins: Holder[] }

/** Finds each file's release. One that has shipped is judged for malware, and any other as a scan would judge it. */
export async function verifyInPortal(run: Run, check: InputCheck, sources: Described[]): Promise<Ending> {
  const { options } = run
  const policy = policyOf(run)
  const past = pastOf(run, policy)
  const isNamed = wantedVersion(run) !== null
  const refs = await (isNamed
    ? nameTargets(run, past.history, check, sources)
    : likelyPackages(run, past, check, sources))
  if (options.dryRun) return run.portal.listProjects().then(() => endingOf([], 'skipped'))

  const finder = new HolderFinder(run, past.history)
  const find = async (
    ref: VersionRef,
    { template }: Described,
    sha256: string,
  ): Promise<Omit<Held, 'sha256'> & Shown> => {
    const verify = (holders: Analysed[]): Verification<Analysed> =>
      verifyHolders(ref.project, holders, options.require ?? [])
    const isEnough = (holders: Holder[]): boolean => {
      const { holder, objection } = verify(holders)
      return objection === null && hasShipped(holder.standing)
    }
    const found = isNamed
      ? await finder.named(ref, sha256)
      : await finder.search(ref.project, packagesFrom(run, ref, template), sha256, isEnough)
    if (typeof found === 'string') return { holder: null, twins: [], shown: failure(found) }
    const holders = [found].flat()
    const { holder, objection } = verify(holders)
    if (objection !== null) return { holder: null, twins: [], shown: { ...holder?.ref, ...failure(objection) } }
    const twins = holders.filter((each) => each !== holder && !isPreview(each.ref.version))
    return { holder, twins, shown: holder.ref }
  }
  const held = await Promise.all(
    refs.map(async (ref, index) => {
      const source = sources[index] as Described
      return advance(await hashed(run, source, ref), ({ sha256 }) => find(ref, source, sha256))
    }),
  )
  const judgeForMalware = async ({ ref, checks }: Analysed, sha256: string): Promise<Shown> =>
    judgeShipped(run, ref, { checks: checks ?? (await awaitChecks(run, ref, sha256, null)).checks, sha256 }, policy)

  const isUnshipped = ({ state }: Item<Held>): boolean => Boolean(state?.holder && !hasShipped(state.holder.standing))
  const unshipped = held.filter(isUnshipped)
  const rejudged = unshipped.length > 0 ? await judgeAsScans(run, past, policy().then(barringMalware), unshipped) : null
  const items = held.map(async (item) => {
    const judged = isUnshipped(item)
      ? { ...item, result: rejudged?.artifacts[unshipped.indexOf(item)] ?? item.result }
      : await advance(item, ({ holder, sha256 }) => (holder ? judgeForMalware(holder, sha256) : {}))
    const explained = await advance(
      judged,
      ({ holder }, notes, result) => void (holder && notes.notice(basisOf(holder, result))),
    )
    // Another release of the same bytes may have a later analysis, which knows them for malware.
    return advance(explained, async ({ twins, sha256 }, notes, { verdict }): Promise<Shown> => {
      for (const twin of verdict === 'pass' ? twins : []) {
        const { shown } = await judgeForMalware(twin, sha256)
        if (shown?.verdict === 'pass') continue
        notes.notice(`${describeRef(twin.ref)} has the same bytes, and the verdict is that of its analysis.`)
        return { shown: { ...shown, ...twin.ref } }
      }
      return {}
    })
  })
  return { ...endingOf(await Promise.all(items)), policy: rejudged?.policy }
}

/** Where the search starts. Each file is named by itself, since two may be releases of one package. */
async function likelyPackages(
  run: Run,
  { history }: Past,
  check: InputCheck,
  sources: Described[],
): Promise<VersionRef[]> {
  check.project()
  check.finish()
  const naming = { ...run, options: { ...run.options, version: 'any' } }
  const refs = await Promise.all(sources.map((source) => nameTargets(naming, history, check, [source])))
  return refs.flat().map((ref) => ({ ...ref, version: '' }))
}

/** A download may have been renamed, so the project's other packages follow. */
async function* packagesFrom(run: Pick<Run, 'portal'>, ref: VersionRef, template: string): AsyncGenerator<string> {
  yield ref.package
  yield* (await matchingPackages(run.portal, ref.project, template)).filter((name) => name !== ref.package)
}

async function judgeAsScans(
  run: Run,
  past: Past,
  policy: Promise<SourcedPolicy>,
  items: Item<Held>[],
): Promise<Ending> {
  const conclusion = await openConclusion(
    run,
    past,
    policy,
    items.map(({ result }) => result),
  )
  const judged = items.map(async (item, index) => {
    const compared = await advance(item, async (_, notes, { project, package: name, version }) => {
      const ref = { project, package: name, version }
      const listing = orNull(await run.portal.listVersions(ref)) ?? []
      return { ref, listing, submission: null, isFresh: false, ...(await past.baselines.find(ref, listing, notes)) }
    })
    return conclusion.judge(compared, index)
  })
  return conclusion.release(await Promise.all(judged))
}

/** What the verdict rests on. It throws where something that could not be read might have changed it. */
function basisOf({ ref, standing }: Holder, { verdict, findingsComplete, analysis }: ArtifactResult): string {
  if (verdict === 'pass' && !findingsComplete)
    throw new GateError(`The findings of ${describeRef(ref)} could not be read, so it is not verified.`, 'Run again.')
  if (verdict === 'fail' && standing.published === null)
    throw new GateError(
      `It is unknown whether ${describeRef(ref)} has shipped, and a scan would not pass it now.`,
      standing.rivalTags
        ? `Only some of the tags ${listSome(standing.rivalTags, 5, String)} are published. Set \`tag\` or \`tag-prefix\` to say which is its own.`
        : 'Run again.',
    )
  const how = howShipped(standing)
  const basis = how
    ? `It has shipped, since ${how}, so only malware fails it.`
    : 'It has not shipped, so it is judged as a scan would be.'
  return `These are the bytes of ${describeRef(ref)}. ${basis} That rests on the stored analysis${ofDay(analysis)}, which knows nothing newer.`
}
