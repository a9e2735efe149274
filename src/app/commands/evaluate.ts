import { listsRisks } from '../../core/model/analysis.js'
import { GateError, Interrupted } from '../../core/errors.js'
import { stableFileName } from '../../core/versions/file-names.js'
import { assess, digestOf, type Digest, type Reports } from '../../core/gate/assess.js'
import type { Policy, Waiver } from '../../core/gate/policy.js'
import { missingInputs } from '../../core/options/read.js'
import type { ArtifactResult } from '../../core/model/result.js'
import { readSavedReport } from '../../formats/saved-report.js'
import type { LocalFile } from '../../ports/files.js'
import { InputCheck } from '../inputs.js'
import { createLocator } from '../locate/index.js'
import { loadPolicy, reviewWaivers } from '../policy.js'
import { dryRun, newArtifact, today, warn, type Run } from '../run.js'

/** The saved reports about one artifact. */
interface Dossier extends Omit<Reports, 'baseline'> {
  source: string
  name: string
  sha256: string | null
  size: number | null
}

/** The gate on saved reports, with no service. */
export async function evaluate(run: Run): Promise<ArtifactResult[]> {
  const check = new InputCheck(run)
  check.add(...missingInputs(run.inputs, 'from'))
  const files = await check.files('from', run.options.from)
  const olderFiles = await check.files('baseline-from', run.options.baselineFrom)
  check.finish()

  const policy = await loadPolicy(run)
  const dossiers = await readDossiers(run, files, 'from')
  const older = olderFiles.length === 0 ? [] : await readDossiers(run, olderFiles, 'baseline-from')
  if (older.length > 0 && !older.some(({ report }) => report)) {
    throw new GateError(
      '`baseline-from` matches no full report, and only that lists findings.',
      'Pass the `json` report.',
    )
  }
  if (run.options.dryRun) throw dryRun([])

  const locator = createLocator(run.tree)
  const judged = dossiers.map((dossier) => judgeDossier(run, dossier, baselineOf(dossier, dossiers, older), policy))
  const artifacts = judged.map(({ artifact }) => artifact)
  for (const artifact of artifacts) artifact.findings = await locator.locate(artifact.findings)
  reviewWaivers(
    run,
    policy,
    artifacts,
    judged.map(({ usedWaivers }) => usedWaivers),
  )
  return artifacts
}

/** Sorts files by the artifact that they are about, which their SHA-256 tells. */
async function readDossiers(run: Run, files: LocalFile[], input: 'from' | 'baseline-from'): Promise<Dossier[]> {
  const role = input === 'from' ? 'subject' : 'baseline'
  const dossiers: Dossier[] = []
  for (const { path, shownAs } of files) {
    const saved = await readSavedReport(() => run.files.read(path, 'parsing')).catch((error: unknown) => {
      if (!(error instanceof GateError) || error instanceof Interrupted) throw error
      throw new GateError(
        `${shownAs}: ${error.message}`,
        error.remedy || `Export it again, or leave it out of \`${input}\`.`,
      )
    })
    if (saved.kind === 'other') {
      run.log.info(`${shownAs} is no full, checks or diff report, so it is left out.`)
      continue
    }
    const [slot, part, about] =
      saved.kind === 'full'
        ? (['report', digestOf(saved.report, role), saved.report.artifact] as const)
        : saved.kind === 'checks'
          ? (['checks', saved.checks, saved.checks.artifact] as const)
          : (['diff', saved.diff, saved.diff.target] as const)
    const { name, size, sha256 } = about
    const match = dossiers.find((other) => other[slot] === null && other.sha256 === sha256)
    if (match) Object.assign(match, { [slot]: part })
    else dossiers.push({ source: shownAs, name, size, sha256, checks: null, report: null, diff: null, [slot]: part })
  }
  if (dossiers.length > 0) return dossiers
  throw new GateError(
    `\`${input}\` matches no full, checks or diff report.`,
    'Pass the `json`, `checks` or `diff` report.',
  )
}

/** One older report serves one artifact whatever their names. Several are paired by name. */
function baselineOf(dossier: Dossier, all: Dossier[], older: Dossier[]): (Dossier & { report: Digest }) | undefined {
  const full = older.filter((each): each is Dossier & { report: Digest } => each.report !== null)
  if (dossier.report === null) return undefined
  if (full.length === 1 && all.filter(({ report }) => report).length === 1) return full[0]
  const namesakes = full.filter(({ name }) => stableFileName(name) === stableFileName(dossier.name))
  if (namesakes.length < 2) return namesakes[0]
  throw new GateError(`\`baseline-from\` matches several reports for ${dossier.name}.`, 'Keep one for each artifact.')
}

function judgeDossier(
  run: Run,
  dossier: Dossier,
  older: ReturnType<typeof baselineOf>,
  policy: Policy,
): { artifact: ArtifactResult; usedWaivers: ReadonlySet<Waiver> } {
  const { source, name, sha256, size, checks, report, diff } = dossier
  const { options, inputs, repositoryName } = run
  const derived = options.package.replaceAll('{name}', () => stableFileName(name || source))
  const packageName = (!inputs.given.has('package') && diff?.target.package) || derived
  const findingsComplete = report !== null || checks === null || !listsRisks(checks.assessments)
  const { usedWaivers, ...assessed } = assess(
    { checks, report, diff, baseline: older?.report ?? null },
    {
      subject: { package: packageName, sha256 },
      findingsComplete,
      baselineLifts: true,
      diff: 'unwanted',
      wantsRepro: false,
    },
    policy,
    today(run),
  )
  const artifact = newArtifact({
    ...assessed,
    file: name || source,
    sha256,
    size,
    project: options.project ?? (diff?.target.project || repositoryName) ?? '',
    package: packageName,
    version: diff?.target.version ?? '',
    baseline: older ? older.name || older.source : null,
    baselineReason: older
      ? `Its report is ${older.source}.`
      : 'There is no older report in `baseline-from`, so every finding is new.',
  })
  if (!findingsComplete) warn(artifact, 'Without the full report the findings are unknown, so nothing is lifted.')
  if (report === null && checks === null)
    warn(artifact, 'Only the diff was judged. Add the full report for the assessments.')
  return { artifact, usedWaivers }
}
