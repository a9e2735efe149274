import { dirname, join, sep } from 'node:path'
import { GateError, isSurvivable } from '../../core/errors.js'
import { Missing, UNNEEDED } from '../../core/gate/missing-reports.js'
import { digestOf, type Digest } from '../../core/gate/reports.js'
import { listsRisks, type Checks } from '../../core/model/analysis.js'
import type { Diff } from '../../core/model/report.js'
import { missingInputs } from '../../core/options/read.js'
import { folderOf, nameOf } from '../../core/placement/repo-path.js'
import { earlierPackageName } from '../../core/versions/file-names.js'
import { readSavedReport } from '../../formats/saved-report.js'
import type { LocalFile } from '../../ports/files.js'
import { InputCheck } from '../inputs.js'
import { advance, newItem, type Item } from '../item.js'
import { Judge, type Verdicted } from '../judge/index.js'
import { loadPolicy } from '../judge/policy.js'
import { endingOf, type Ending } from '../result.js'
import type { Run } from '../run.js'

/** The saved reports about one artifact. */
interface SavedSet {
  checks: Checks | null
  report: Digest | null
  diff: Diff | null
  source: string
  name: string
  sha256: string | null
  size: number | null
}

/** The gate on saved reports, with no service. */
export async function evaluate(run: Run): Promise<Ending> {
  const check = new InputCheck(run)
  check.add(...missingInputs(run.inputs, 'from'))
  const files = await check.files('from', run.options.from)
  const olderFiles = await check.counterparts('baseline-from', run.options.baselineFrom, ['from', files])
  check.finish()

  const judge = new Judge(run, await loadPolicy(run, run.event, run.options, run.notes))
  const { sets, leftOut } = await readSavedSets(run, files, 'from')
  if (leftOut.size > 0) await checkEachLine(run, check, files, leftOut)
  const older = olderFiles.length === 0 ? [] : (await readSavedSets(run, olderFiles, 'baseline-from')).sets
  if (older.length > 0 && !older.some(({ report }) => report)) {
    throw new GateError(
      '`baseline-from` matches no full report, and only that lists findings.',
      'Pass the `json` report.',
    )
  }
  if (run.options.dryRun) return endingOf([], 'skipped')

  const items: Item<Verdicted>[] = []
  for (const set of sets) items.push(await judgeSavedSet(run, judge, set, baselineOf(set, sets, older)))
  run.notes.all.push(...judge.reviewWaivers(items))
  return { ...endingOf(items), policy: judge.record(items) }
}

/**
 * A line that gives no report leaves its artifact unjudged. Only where its files lie beside a report may they be
 * about the same artifact, as when a shell has expanded `reports/*`.
 */
async function checkEachLine(run: Run, check: InputCheck, all: LocalFile[], leftOut: Set<string>): Promise<void> {
  const reported = all.filter(({ path }) => !leftOut.has(path))
  const kept = new Set(all.map(({ path }) => path))
  for (const line of await check.lines(run.options.from ?? [])) {
    const files = (await run.files.find([line])).files.filter(({ path }) => kept.has(path))
    if (files.length === 0 || files.some(({ path }) => !leftOut.has(path))) continue
    const message = `\`from\` matches no full, checks or diff report with "${line}".`
    const isBeside = ({ path }: LocalFile): boolean =>
      reported.some((report) => report.path.startsWith(join(dirname(path), sep)))
    if (files.every(isBeside)) run.notes.notice(message)
    else check.add(message)
  }
  check.finish()
}

/** Sorts files by the artifact that they are about, which their SHA-256 tells. */
async function readSavedSets(
  run: Run,
  files: LocalFile[],
  input: 'from' | 'baseline-from',
): Promise<{ sets: SavedSet[]; leftOut: Set<string> }> {
  const role = input === 'from' ? 'subject' : 'baseline'
  const sets: SavedSet[] = []
  const leftOut = new Set<string>()
  for (const { path, shownAs } of files) {
    const saved = await readSavedReport(() => run.files.read(path, 'parsing')).catch((error: unknown) => {
      if (!isSurvivable(error)) throw error
      throw new GateError(
        `${shownAs}: ${error.message}`,
        error.remedy || `Export it again, or leave it out of \`${input}\`.`,
      )
    })
    if (saved.kind === 'other') {
      run.log.info(`${shownAs} is no full, checks or diff report, so it is left out.`)
      leftOut.add(path)
      continue
    }
    const [slot, part, about] =
      saved.kind === 'full'
        ? (['report', digestOf(saved.report, role), saved.report.artifact] as const)
        : saved.kind === 'checks'
          ? (['checks', saved.checks, saved.checks.artifact] as const)
          : (['diff', saved.diff, saved.diff.target] as const)
    const { name, size, sha256 } = about
    const match = sets.find((other) => other[slot] === null && other.sha256 === sha256)
    if (match) Object.assign(match, { [slot]: part })
    else sets.push({ source: shownAs, name, size, sha256, checks: null, report: null, diff: null, [slot]: part })
  }
  if (sets.length > 0) return { sets, leftOut }
  throw new GateError(
    `\`${input}\` matches no full, checks or diff report.`,
    'Pass the `json`, `checks` or `diff` report.',
  )
}

/** One older report serves one artifact whatever their names. Several are paired by name. */
function baselineOf(set: SavedSet, all: SavedSet[], older: SavedSet[]): (SavedSet & { report: Digest }) | undefined {
  const full = older.filter((each): each is SavedSet & { report: Digest } => each.report !== null)
  if (set.report === null) return undefined
  if (full.length === 1 && all.filter(({ report }) => report).length === 1) return full[0]
  const namesakes = full.filter(({ name }) => earlierPackageName(name) === earlierPackageName(set.name))
  if (namesakes.length < 2) return namesakes[0]
  throw new GateError(`\`baseline-from\` matches several reports for ${set.name}.`, 'Keep one for each artifact.')
}

function judgeSavedSet(
  run: Run,
  judge: Judge,
  set: SavedSet,
  older: ReturnType<typeof baselineOf>,
): Promise<Item<Verdicted>> {
  const { source, name, sha256, size, checks, report, diff } = set
  const { options, inputs, repositoryName } = run
  const derived = options.package
    .replaceAll('{name}', () => earlierPackageName(name || source))
    .replaceAll('{dir}', () => nameOf(folderOf(source)))
  const described = {
    ...{ file: name || source, sha256, size },
    project: options.project ?? (diff?.target.project || repositoryName) ?? '',
    package: (!inputs.given.has('package') && diff?.target.package) || derived,
    version: diff?.target.version ?? '',
    baseline: older ? older.name || older.source : null,
    baselineReason: older
      ? `Its report is ${older.source}.`
      : 'There is no older report in `baseline-from`, so every finding is new.',
  }
  const absent =
    checks && listsRisks(checks.assessments) ? new Missing('not-given', '`from` has no full report.') : UNNEEDED
  const reports = {
    checks: checks ?? UNNEEDED,
    report: report ?? absent,
    diff: diff ?? UNNEEDED,
    baseline: older?.report ?? UNNEEDED,
  }
  return advance(newItem(described, {}), (_, notes) => {
    if (report === null && checks === null)
      notes.warn('Only the diff was judged. Add the full report for the assessments.')
    return judge.judge(reports, {
      subject: { package: described.package, sha256 },
      lifts: 'baseline',
      diff: 'unwanted',
      wantsRepro: false,
    })
  })
}
