import pLimit from 'p-limit'
import { publicAddress } from '../../core/options/addresses.js'
import type { ArtifactResult } from '../../core/model/result.js'
import { InputCheck } from '../inputs.js'
import { headGuard } from '../pull-request.js'
import { attempt, dryRun, newArtifact, type Run } from '../run.js'
import { BaselineFinder } from '../scan/baseline.js'
import { reportCapacity, requestUsage } from '../scan/capacity.js'
import { conclude, prepareConclusion } from '../scan/conclude.js'
import type { Pending } from '../scan/examine.js'
import { forecast } from '../scan/forecast.js'
import { Store, type Loading } from '../scan/store.js'
import { resolveTargets, type Target } from '../targets.js'

const PARALLEL_UPLOADS = 4
/** Artifacts are prepared only a little ahead of their upload, so that the first uploads start at once. */
const PARALLEL_PREPARATIONS = 8

/** `scan`, and `submit`, which is its first half. */
export async function scan(run: Run): Promise<ArtifactResult[]> {
  const { options } = run
  const check = new InputCheck(run)
  check.requirePortal()
  const targets = await resolveTargets(run, check)

  const uploads = pLimit(PARALLEL_UPLOADS)
  const loading: Loading = { run, baselines: new BaselineFinder(run), uploads, assertHead: headGuard(run), spent: 0 }
  const refs = targets.map(({ ref }) => ref)
  const [terms] = await Promise.all([
    options.command === 'scan' ? prepareConclusion(run, refs) : null,
    loading.assertHead(),
    // A missing package and a missing group look alike, and only an upload would tell them apart.
    options.dryRun && run.portal.listProjects(),
  ])

  const preparations = pLimit(PARALLEL_PREPARATIONS)
  const items = targets.map((target) => {
    const artifact = describe(target)
    return { artifact, stored: preparations(() => attempt(artifact, () => store(loading, target, artifact))) }
  })
  const usage = Promise.all(items.map(({ stored }) => stored)).then((all) =>
    all.some(Boolean) ? requestUsage(run) : null,
  )
  if (terms && !options.dryRun) await conclude(run, terms, items)
  const readUsage = await usage
  if (readUsage) reportCapacity(run, await readUsage(), loading.spent)

  const artifacts = items.map(({ artifact }) => artifact)
  if (options.dryRun) throw dryRun(artifacts)
  return artifacts
}

function describe({ ref, source }: Target): ArtifactResult {
  const origin =
    'file' in source
      ? { file: source.file.shownAs, size: source.file.size }
      : { file: publicAddress(source.import.address) }
  return newArtifact({ ...ref, ...origin })
}

async function store(loading: Loading, target: Target, artifact: ArtifactResult): Promise<Pending> {
  const { run, baselines } = loading
  const { ref, source } = target
  const stored = (await run.portal.listVersions(ref)) ?? []
  const baseline = await baselines.choose(ref, stored, artifact)

  const storing = new Store(loading, target, artifact, baseline, stored)
  if (run.options.dryRun) {
    const bytes = await forecast(run, storing, ref, artifact)
    loading.spent += bytes + (bytes > 0 && 'file' in source ? (source.repro?.size ?? 0) : 0)
  } else {
    await storing.put()
    if (run.options.command === 'submit') artifact.verdict = 'submitted'
  }
  return { ref, artifact, baseline }
}
