import { GateError } from '../../core/errors.js'
import { orNull } from '../../core/lookup.js'
import { NO_EVENT, type RunEvent } from '../../core/model/event.js'
import { missingInputs } from '../../core/options/read.js'
import { branchVersion, describeRef, pullRequestOf, type VersionRef } from '../../core/versions/names.js'
import { heldVersionOf } from '../../core/versions/releases.js'
import { InputCheck } from '../inputs.js'
import { advance, newItem } from '../item.js'
import { namesOnOffer } from '../packages.js'
import { withoutRescans } from '../portal-views.js'
import { endingOf, type Ending } from '../result.js'
import { pastOf, policyOf, type Run } from '../run.js'
import { openConclusion } from './conclude.js'

/** Analysis and judge, for a stored version, by the policy in the workspace. It changes nothing. */
export async function explain(given: Run): Promise<Ending> {
  const { options, inputs, portal } = given
  const check = new InputCheck(given)
  check.requirePortal()
  check.add(...missingInputs(inputs, 'package', 'version'))
  const named = { project: check.project(), package: options.package, version: options.version ?? '' }
  check.finish()

  const listing = orNull(await portal.listVersions(named)) ?? []
  const held = listing.map(({ name }) => name)
  const ref = { ...named, version: heldVersionOf(named.version, held) ?? (await refuse(given, named, held)) }
  if (options.dryRun) return endingOf([], 'skipped')

  const event = await eventOf(given, ref.version, held)
  const run: Run = { ...given, event, tag: options.tag ?? null, portal: withoutRescans(portal) }
  const policy = policyOf({ ...run, event: NO_EVENT })
  const past = pastOf(run, policy)
  const conclusion = await openConclusion(run, past, policy(), [ref])
  const item = newItem(ref, { ref, listing, sha256: null, submission: null, isFresh: false })
  const compared = await advance(item, (_, notes) => past.baselines.find(ref, listing, notes))
  return conclusion.release([await conclusion.judge(compared, 0)])
}

async function refuse({ portal }: Run, ref: VersionRef, held: readonly string[]): Promise<never> {
  const message = `${describeRef(ref)} is not in this group.`
  if (held.length > 0) throw new GateError(message, `The package holds ${held.join(', ')}.`)
  const packages = orNull(await portal.listPackages(ref.project))
  throw new GateError(message, (await namesOnOffer(portal, packages)) ?? 'Check `group`.')
}

/** What the checkout is on says nothing of a stored version. A pull request's preview is judged against its base. */
async function eventOf({ event, forge, notes }: Run, version: string, held: readonly string[]): Promise<RunEvent> {
  const { repository, defaultBranch, isPublic } = event
  const plain = { ...NO_EVENT, repository, defaultBranch, isPublic }
  const number = pullRequestOf(version)
  if (number === null) return plain
  const pull = forge && (await notes.orWarn('Its base is unknown.', forge.pullRequests.get(number).then(orNull)))
  if (pull) return { ...plain, commit: pull.headSha, base: { sha: pull.baseSha, branch: pull.baseBranch } }
  const branch = defaultBranch ?? ['main', 'master'].find((name) => held.includes(branchVersion(name))) ?? 'main'
  notes.notice(`${version} is judged as a pull request into \`${branch}\`.`)
  return { ...plain, base: { sha: '', branch } }
}
