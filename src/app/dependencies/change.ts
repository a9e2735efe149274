import { Holdings, type Held } from '../../core/dependencies/holdings.js'
import { heldAs, withoutBaseline, type Named } from '../../core/dependencies/selection.js'
import { isBeyondLocks } from '../../core/dependencies/settled.js'
import { GateError } from '../../core/errors.js'
import { orNull, type Absent } from '../../core/lookup.js'
import { STANDING, standingOf } from '../../core/placement/repo-path.js'
import { lockFormatOf, mayBeRequirements, REQUIREMENTS, whyUnchecked } from '../../formats/locks/index.js'
import type { Run } from '../run.js'
import { describeRead, describeShortfall, refuseUnreadable, type Intake } from './intake.js'
import { loadLocks, type Loaded, type Shortfall } from './load-locks.js'
import type { Entry } from './lock-file.js'
import type { NamedLocks } from './named-locks.js'
import { openSides, type Sides } from './sides.js'
import type { Snapshot } from './snapshot.js'
import { isManifest, locksAbove, skipUnlocked } from './unlocked.js'

/** Each can cost a request, and what they would spare is only a look-up. */
const MAX_UNCHANGED_LOCKS = 100

const isFixture = (path: string): boolean => standingOf(path, '') === STANDING.fixture

/** Takes up what a change adds: by its lock files, and unless those are named, by GitHub's comparison too. */
export async function takeChange(
  run: Pick<Run, 'tree' | 'repository' | 'forge' | 'event' | 'notes' | 'log'>,
  intake: Intake,
  base: string,
  named: NamedLocks | null,
  scopeCounts: boolean,
): Promise<void> {
  const { notes, log } = run
  const { sides, comparison } = await openSides(run, base, named)
  const listed = orNull(comparison) ?? []
  const compared = new Set(listed.map(({ manifest }) => manifest))
  const manifests = [...sides.changed].filter(isManifest)
  const knownLocks = async (): Promise<string[]> =>
    (named?.paths ?? (await sides.heads[0].files())).filter(lockFormatOf)
  // A manifest alone can make a package run that was locked for development.
  const rescoped = scopeCounts && manifests.length > 0 ? await knownLocks() : []
  const roots = [
    ...new Set([...(await rootsOf(sides, named)), ...manifests.flatMap((path) => locksAbove(path, rescoped))]),
  ]

  const heads: Loaded[] = []
  for (const head of sides.heads) heads.push(await loadLocks(head, roots, scopeCounts))
  const isOwn = ({ path, includedBy = path }: Shortfall): boolean =>
    named !== null || sides.changed.has(path) || sides.changed.has(includedBy)
  const unreadable = heads.flatMap((each) => each.unreadable).filter(isOwn)
  refuseUnreadable(unreadable.filter(({ path }) => !compared.has(path)))
  for (const each of unreadable) notes.warn(`${describeShortfall(each)} GitHub's comparison stands in for it.`)
  intake.skipPartial(heads.flatMap(({ partial }) => partial).filter(isOwn))
  intake.skipOtherKinds(
    (named?.paths ?? [...sides.changed]).filter((path) => sides.changed.has(path) && !compared.has(path)),
  )

  const files = heads.flatMap((each) => each.files)
  const paths = [...new Set(files.map(({ path }) => path))]
  if (paths.length > 0) log.info(describeRead(paths))
  if (!Array.isArray(comparison)) {
    const deleted = new Set(heads[0]?.absent.filter((path) => sides.changed.has(path)))
    const locks = [...new Set([...paths, ...(await knownLocks()).filter((path) => !deleted.has(path))])]
    if (!named) doWithout(comparison, run, locks)
    const isInScope = (path: string): boolean => !paths.includes(path) && (!named || locksAbove(path, locks).length > 0)
    await skipUnlocked(intake, sides, manifests.filter(isInScope), locks, files)
  }

  const removed = listed.filter(({ isRemoved }) => isRemoved)
  const fromGitHub = withoutBaseline(
    listed.filter(({ isRemoved }) => !isRemoved),
    removed,
    scopeCounts,
  ).filter(isBeyondLocks(files))
  const fromLocks = (await Promise.all(files.map((file) => file.entries()))).flat()
  const added = await lessBase(run, sides, roots, named === null, scopeCounts, { fromLocks, fromGitHub })
  await intake.addEntries(added.fromLocks)
  for (const each of added.fromGitHub) intake.packages.push(each)
}

/** The lock files to read on both sides. */
async function rootsOf({ changed, heads: [head] }: Sides, named: NamedLocks | null): Promise<string[]> {
  // A requirements file of any name counts when another one includes it.
  const mayBeIncluded = [...changed].some(mayBeRequirements)
  if (named) {
    const all = new Set([...named.paths, ...[...changed].filter((path) => lockFormatOf(path) && named.matches(path))])
    const mayInclude = (path: string): boolean => mayBeIncluded && (lockFormatOf(path) ?? REQUIREMENTS) === REQUIREMENTS
    return [...all].filter((path) => !whyUnchecked(path) && (changed.has(path) || mayInclude(path)))
  }
  const includers = mayBeIncluded ? (await head.files()).filter((path) => lockFormatOf(path) === REQUIREMENTS) : []
  return [...new Set([...[...changed].filter(lockFormatOf), ...includers.filter((path) => !isFixture(path))])]
}

/** Without GitHub's comparison, only the lock files tell what a change adds. */
function doWithout(absent: Absent | null, { notes }: Pick<Run, 'notes'>, locks: string[]): void {
  if (locks.length === 0) {
    const remedy = `Commit one, or set \`sbom\` or \`purls\`. ${absent?.error.remedy ?? ''}`.trim()
    throw new GateError(
      `The repository has no lock file that the gate reads. ${absent?.error.message ?? ''}`.trim(),
      remedy,
    )
  }
  if (absent) notes.notice("GitHub's dependency comparison is not available, so only lock files were read.")
}

interface Candidates {
  fromLocks: Entry[]
  fromGitHub: Named[]
}

/** Reads no more of the base than it takes. */
async function lessBase(
  { notes }: Pick<Run, 'notes'>,
  { changed, bases, heads: [head] }: Sides,
  roots: string[],
  othersCount: boolean,
  scopeCounts: boolean,
  candidates: Candidates,
): Promise<Candidates> {
  let { fromLocks, fromGitHub } = candidates
  const wanted = (path: string): boolean => {
    const { ecosystem } = lockFormatOf(path) ?? REQUIREMENTS
    return (
      fromLocks.some((each) => each.ecosystem === ecosystem) ||
      fromGitHub.some(({ purl }) => purl.startsWith(`pkg:${ecosystem}/`))
    )
  }
  async function subtract(snapshot: Snapshot, paths: string[]): Promise<Shortfall[]> {
    const { files, unreadable } = await loadLocks(
      snapshot,
      paths.filter(wanted),
      scopeCounts,
      scopeCounts ? 'all' : 'list',
    )
    // A fixture may hold a bad package on purpose, so it excuses only other fixtures.
    const [real, fixtures] = [new Holdings(scopeCounts), new Holdings(scopeCounts)]
    for (const file of files) {
      const holdings = isFixture(file.path) ? fixtures : real
      for (const entry of await file.entries()) holdings.add(entry)
    }
    const isNew = (held: Held | null, path = ''): boolean =>
      held !== null && !real.has(held) && !(fixtures.has(held) && isFixture(path))
    fromLocks = fromLocks.filter((entry) => isNew(entry, entry.file.path))
    fromGitHub = fromGitHub.filter((each) => isNew(heldAs(each), each.manifest))
    return unreadable
  }

  // A file that was moved has its old name among the changed ones.
  const gone: string[] = []
  for (const path of [...changed].filter((each) => lockFormatOf(each) && !roots.includes(each) && wanted(each)))
    if ((await head.read(path)) === null) gone.push(path)
  for (const [index, base] of bases.entries()) {
    const unreadable = await subtract(base, [...roots, ...gone])
    for (const each of index === 0 ? unreadable.filter(({ path }) => changed.has(path)) : [])
      notes.notice(`In the base, ${describeShortfall(each)} All that it holds now counts as added.`)
  }
  if (othersCount && fromLocks.length + fromGitHub.length > 0) {
    const isOther = (path: string): boolean =>
      !!lockFormatOf(path) && !changed.has(path) && !roots.includes(path) && !isFixture(path)
    for (const path of (await head.files()).filter(isOther).filter(wanted).slice(0, MAX_UNCHANGED_LOCKS))
      await subtract(head, [path])
  }
  return { fromLocks, fromGitHub }
}
