import { GateError } from '../../core/errors.js'
import { orNull } from '../../core/lookup.js'
import type { ApprovalMove } from '../../core/model/analysis.js'
import type { Notes } from '../../core/notes.js'
import { OPTIONS } from '../../core/options/table.js'
import { describeRef, isPreview, type VersionRef } from '../../core/versions/names.js'
import { awaitAnalysis } from '../analysis/wait.js'
import { ReleaseHistory } from '../history/releases.js'
import { InputCheck } from '../inputs.js'
import { advance, newItem, type Item, type Shown } from '../item.js'
import { isPackagePattern, matchingPackages } from '../packages.js'
import { moveApproval, reasonOf } from '../release/approval.js'
import { endingOf, type Ending } from '../result.js'
import type { Run } from '../run.js'
import { describeFile, findSources, type Described } from '../store/sources.js'
import { nameTargets, versionTemplate } from '../store/targets.js'

/** `approve`, `reject` and `revoke`. `artifacts` names the packages, and for `approve` also the bytes. */
export async function changeApproval(run: Run, move: ApprovalMove): Promise<Ending> {
  const { options, files } = run
  const check = new InputCheck(run)
  check.requirePortal()
  const isPattern = options.bundle === undefined && isPackagePattern(options.package)
  const hasOwnVersions = options.bundle === undefined && Boolean(options.version?.includes('{version}'))
  const isNamedByFiles = isPattern || hasOwnVersions
  if (options.artifacts === undefined) {
    // A move cannot be taken back, so the default pattern, which fits every package, does not count.
    if (isPattern && options.package === OPTIONS.package.default)
      check.add('`package` is required, or `artifacts` to take it from.')
    if (hasOwnVersions) check.add('`{version}` in `version` needs `artifacts` to take it from.')
  }
  const readsFiles = options.artifacts !== undefined && (isNamedByFiles || move === 'approve')
  const sources = readsFiles
    ? await findSources(files, { ...options, importFrom: undefined, reproArtifacts: undefined }, check)
    : null
  const version = options.version === undefined ? versionTemplate(run) : null
  if (version !== null && isPreview(version))
    check.add(`This event gives the preview ${version}. Set \`version\` or \`tag\`.`)
  const history = new ReleaseHistory(run, { ...options, tag: run.tag }, run.notes)
  const subjects = sources ?? [describeFile(options.package, { name: options.bundle ?? options.package })]
  const named = await nameTargets(run, history, check, subjects)
  const refs = isPattern && sources === null ? await matchingVersions(run, named[0] as VersionRef) : named

  // All files are checked before the first is approved.
  const checked: Item<{ ref: VersionRef; sha256: string | null }>[] = []
  for (const [index, ref] of refs.entries()) {
    const item = newItem({ ...ref, verdict: options.dryRun ? 'skipped' : 'pass' }, { ref })
    checked.push(
      await advance(item, (_, notes) => checkBytes(run, ref, move === 'approve' ? sources?.[index] : undefined, notes)),
    )
  }
  const failed = checked.filter(({ state }) => state === null)
  if (failed.length > 0) return endingOf(failed)

  const request = { move, reason: reasonOf(options, run.job, run.secrets), dryRun: options.dryRun }
  const items: Item<unknown>[] = []
  for (const item of checked) {
    items.push(
      await advance(
        item,
        async ({ ref, sha256 }, notes) => void (await moveApproval(run, ref, { ...request, sha256 }, notes)),
      ),
    )
  }
  return endingOf(items)
}

/** The version in each package that fits `package`. One that lacks it was not part of this release. */
async function matchingVersions(run: Run, { project, version }: VersionRef): Promise<VersionRef[]> {
  const refs: VersionRef[] = []
  for (const name of await matchingPackages(run.portal, project, run.options.package)) {
    const ref = { project, package: name, version }
    const stored = orNull(await run.portal.listVersions(ref))
    if (stored?.some(({ name }) => name === version)) refs.push(ref)
    else run.notes.notice(`${project}/${name} holds no version ${version}.`)
  }
  if (refs.length > 0) return refs
  throw new GateError(
    `No package of ${project} that fits "${run.options.package}" holds the version ${version}.`,
    'Check `group`, `project`, `package` and `version`.',
  )
}

/** An approval is for the bytes that were analysed. A missing version is left for the move to report. */
async function checkBytes(
  run: Run,
  ref: VersionRef,
  described: Described | undefined,
  notes: Notes,
): Promise<{ sha256: string | null } & Shown> {
  const source = await described?.open()
  if (source === undefined || !('file' in source)) return { sha256: null }
  const sha256 = await run.files.sha256(source.file.path)
  const progress = orNull(await run.portal.progress(ref))
  const settled =
    progress?.state === 'running' && !run.options.dryRun
      ? await awaitAnalysis(run, ref, { sha256: null, previousTimestamp: null })
      : progress
  if (settled && settled.sha256 !== sha256) {
    const message = `${source.file.shownAs} has the SHA-256 ${sha256}, but ${describeRef(ref)} holds ${settled.sha256 ?? 'no finished analysis'}.`
    // In a dry run of a whole pipeline, the scan before this step has not stored the file.
    if (run.options.dryRun) notes.warn(`${message} A real run would be refused.`)
    else
      throw new GateError(
        `${message} So nothing is approved.`,
        'Approve with the very file that was scanned, or scan this one first.',
      )
  }
  return { sha256, shown: { file: source.file.shownAs, sha256 } }
}
