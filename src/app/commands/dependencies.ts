import { dayOf } from '../../core/dates.js'
import { judgeDependencies, ON_THEIR_OWN } from '../../core/dependencies/judge.js'
import { NO_RULES, ownRules } from '../../core/dependencies/own-rules.js'
import { toDependencies, withoutBaseline, type Named } from '../../core/dependencies/selection.js'
import { survivable } from '../../core/errors.js'
import { recordPolicy } from '../../core/gate/record.js'
import { waiverNotes } from '../../core/gate/waiver-notes.js'
import type { CommunityAccess } from '../../core/options/community-access.js'
import { readSbom } from '../../formats/sbom.js'
import type { LocalFile } from '../../ports/files.js'
import { plural } from '../../render/units.js'
import { takeChange } from '../dependencies/change.js'
import { Intake } from '../dependencies/intake.js'
import { checkQuota, lookUp, queriesOf, readAccess, withPackagesKnown, withReports } from '../dependencies/look-up.js'
import { findNamedLocks, type NamedLocks } from '../dependencies/named-locks.js'
import { placeFindings } from '../dependencies/place.js'
import { takeWhole } from '../dependencies/whole.js'
import { InputCheck } from '../inputs.js'
import { advance, newItem } from '../item.js'
import { judgeWithAliases } from '../judge/aliases.js'
import { loadPolicy } from '../judge/policy.js'
import { endingOf, type Ending } from '../result.js'
import type { Run } from '../run.js'

interface Sources {
  access: CommunityAccess
  named: NamedLocks | null
  inSbom: Named[]
  inBaseline: Named[]
}

/** Checks packages against the Community catalogue. */
export async function checkDependencies(run: Run): Promise<Ending> {
  const { options } = run
  const sources = await readInputs(run)
  const policy = await loadPolicy(run, run.event, options, run.notes)
  const rules = policy.dependencies ?? NO_RULES
  const intake = await takePackages(run, sources, rules.development === 'malware')
  const filesNotChecked = intake.close(run.notes)
  const dependencies = toDependencies(intake.packages)
  const queries = queriesOf(dependencies)

  const catalogue = await run.catalogue(sources.access)
  const fewer = options.sbom ? 'Check fewer with `baseline-sbom`' : 'Check fewer with `base` or `lockfiles`'
  if (queries.length > 0 || options.dryRun) await checkQuota(catalogue, queries.length, run.notes, fewer)
  if (options.dryRun) {
    run.notes.notice(`Would look up ${plural(queries.length, 'package')}.`)
    return endingOf([], 'skipped')
  }
  run.log.info(`Looking up ${plural(queries.length, 'package')} in the Community catalogue.`)
  const checked = await withPackagesKnown(catalogue, await lookUp(catalogue, dependencies), rules, run.log)
  const file = [...(options.lockfiles ?? []), ...(options.sbom ?? [])].join(', ')
  const item = newItem({ file, project: run.repositoryName ?? '', package: 'dependencies' }, {})
  const today = dayOf(run.clock.now())
  const terms = { ...ON_THEIR_OWN, breaches: ownRules(rules, run.clock.now()) }
  const judged = await advance(item, async (_, notes) => {
    const { reported, gaps } = await withReports(catalogue, checked, policy.failOn, notes, { rules })
    const { usedWaivers, ...shown } = await judgeWithAliases(run.forge, policy, (each) =>
      judgeDependencies(reported, gaps, each, today, terms),
    )
    // A waiver that matches nothing here may be meant for scans, or for a package that this change does not add.
    const used = policy.waivers.filter((waiver) => usedWaivers.has(waiver))
    run.notes.all.push(...waiverNotes(used, null, today))
    const findings = await placeFindings(run.tree, shown.findings, dependencies)
    const counts = shown.dependencies && { ...shown.dependencies, ...(filesNotChecked > 0 && { filesNotChecked }) }
    return { usedWaivers, shown: { ...shown, findings, dependencies: counts } }
  })
  const record = recordPolicy(policy, judged.state ? [judged.state.usedWaivers] : [], today)
  return { ...endingOf([judged]), policy: { ...record, ...(policy.dependencies && { dependencies: rules }) } }
}

async function takePackages(run: Run, { named, inSbom, inBaseline }: Sources, scopeCounts: boolean): Promise<Intake> {
  const { options, event } = run
  const intake = new Intake()
  if (named || !(options.purls || options.sbom)) {
    // The push that makes a branch has zeros for the commit before it.
    const base = /^0{40,64}$/.test(options.base ?? '') ? undefined : (options.base ?? baseOf(event))
    await (base === undefined
      ? takeWhole(run, intake, named, scopeCounts)
      : takeChange(run, intake, base, named, scopeCounts))
  }
  for (const purl of options.purls ?? []) intake.packages.push({ purl, name: '', version: '' })
  for (const each of withoutBaseline(inSbom, inBaseline, scopeCounts)) intake.packages.push(each)
  return intake
}

function baseOf({ base }: Run['event']): string | undefined {
  return base ? base.sha || (base.branch ?? '') : undefined
}

async function readInputs(run: Run): Promise<Sources> {
  const { options } = run
  const check = new InputCheck(run)
  const access = readAccess(run, check)
  if (options.base && (options.purls || options.sbom) && !options.lockfiles)
    check.add('`base` compares lock files. With `sbom` or `purls`, set `lockfiles` too, or use `baseline-sbom`.')
  const named = options.lockfiles ? await findNamedLocks(run, check, options.lockfiles) : null
  const sboms = await check.files('sbom', options.sbom)
  const baselines = await check.counterparts('baseline-sbom', options.baselineSbom, ['sbom', sboms])
  const inSbom = await readSboms(run, check, 'sbom', sboms)
  const inBaseline = await readSboms(run, check, 'baseline-sbom', baselines)
  check.finish()
  if (access === null) throw new Error('The inputs passed their check without a credential')
  return { access, named, inSbom, inBaseline }
}

async function readSboms(run: Run, check: InputCheck, input: string, files: LocalFile[]): Promise<Named[]> {
  const lists: Named[][] = []
  for (const { path, shownAs } of files) {
    try {
      lists.push(await readSbom(run.files.read(path, 'parsing'), shownAs))
      if (input === 'sbom' && lists.at(-1)?.length === 0) run.notes.warn(`${shownAs} lists no packages.`)
    } catch (error) {
      check.add(`\`${input}\`: ${survivable(error)}`)
    }
  }
  return lists.flat()
}
