// What must hold after each step, written from the documented rules. It imports nothing of the product.
import type { Build, Run, Settings } from './generator.js'

/** One version, as the Portal and GitHub have it. */
export interface Held {
  version: string
  build: Build
  /** How often a version of this name was uploaded. */
  uploads: number
  state: 'running' | 'done' | 'error'
  approval: 'none' | 'person' | 'automatic' | 'rejected' | 'revoked'
  /** In the Portal, or by a published release on GitHub. */
  isReleased: boolean
  diffWith: string | null
  diffShowsImplant: boolean
}

export interface State extends Settings {
  held: Held[]
  /** The days that each advisory's waiver has left. Below zero, it has expired. */
  waivers: Record<string, number>
}

/** What the product said of a run. */
export interface Answer {
  verdict: string
  baseline: string | null
  /** The ids of the findings that it lifted. */
  lifted: string[]
  liftsMalware: boolean
  notes: string[]
  error: string
}

type Invariant = 'lifts' | 'malware' | 'highest-shipped' | 'in-progress' | 'dry-run' | 'baseline' | 'blame' | 'kept'
export type Violation = [Invariant, detail: string]

export const isRelease = (version: string) => version.startsWith('v')
const isFinal = (version: string) => isRelease(version) && !version.includes('-')
const hasShipped = (held: Held) => held.isReleased || held.approval === 'person'
const isTurnedDown = (held?: Held) => held?.approval === 'rejected' || held?.approval === 'revoked'
export const find = ({ held }: State, version: string | null) => held.find((each) => each.version === version)

/** `v1.2.3-rc.4` as one number. A final comes after its candidates. */
function height(tag: string): number {
  const [major, minor, patch, candidate = 999] = (tag.match(/\d+/g) ?? []).map(Number)
  return [major, minor, patch, candidate].reduce((sum, part) => sum * 1000 + part)
}
const highestFirst = (held: Held[]) => held.toSorted((a, b) => height(b.version) - height(a.version))

/** The flaws that block unless `only-new` lifts them. */
export function blockingFlaws({ flaws }: Build, { failOn, waivers }: State): string[] {
  return Object.keys(flaws).filter((id) => (flaws[id] === 'fail' || failOn === 'warning') && !(waivers[id] >= 0))
}

const showsMalware = (held: Held) => held.build.hasMalware || held.diffShowsImplant

function isAccepted(held: Held | undefined, state: State): held is Held {
  if (!held || !isRelease(held.version) || held.state !== 'done' || isTurnedDown(held)) return false
  return hasShipped(held) || (!showsMalware(held) && blockingFlaws(held.build, state).length === 0)
}

/** The releases that a version could be compared with, the nearest first. */
export function earlierReleases(version: string, { held }: State): Held[] {
  const isEarlier = (other: string) =>
    isRelease(version) ? height(other) < height(version) && (isFinal(other) || !isFinal(version)) : isFinal(other)
  return highestFirst(held.filter((each) => isRelease(each.version) && isEarlier(each.version)))
}

export function rightBaseline(version: string, state: State): string | null {
  return earlierReleases(version, state).find((each) => isAccepted(each, state))?.version ?? null
}

function mayLift(id: string, run: Run, baseline: string | null, ...states: State[]): boolean {
  const [chosenIn] = states
  const release = find(chosenIn, baseline)
  const bases = run.version.startsWith('pr-') ? states.map((state) => find(state, 'branch-main')) : []
  const holdsIt = (other?: Held) =>
    other?.state === 'done' && [run.build.flaws[id], 'fail'].includes(other.build.flaws[id])
  const isOld = (isAccepted(release, chosenIn) && holdsIt(release)) || bases.some(holdsIt)
  return chosenIn.onlyNew && isOld && !(chosenIn.waivers[id] < 0)
}

/** The refusals that a history can earn. Any other error would let a run avoid every check. */
const EXPECTED_ERRORS =
  /^$|could not finish the analysis|is not replaced because|cannot be replaced|is full with|waiting for room|neither approved nor|was diffed with/

/** `chosenIn` is the state in which the run chose its baseline and read the policy. */
export function* checkVerdict(run: Run, answer: Answer, chosenIn: State, now: State): Generator<Violation> {
  const { verdict, baseline, lifted } = answer
  const passed = verdict === 'pass'
  const own = find(now, run.version)
  const blocking = blockingFlaws(run.build, chosenIn).filter((id) => !mayLift(id, run, baseline, chosenIn, now))
  for (const id of blocking) if (passed || lifted.includes(id)) yield ['lifts', `${id} is lifted, against ${baseline}`]
  if (passed && (own?.build !== run.build || own.state !== 'done' || isTurnedDown(own)))
    yield ['lifts', 'it passes, though these bytes have no analysis or were turned down']
  if (answer.liftsMalware || (passed && own && showsMalware(own))) yield ['malware', 'malware does not block']
  const lacksReport = [baseline, 'branch-main'].some(
    (name) => find(chosenIn, name) && find(now, name)?.state !== 'done',
  )
  if (!EXPECTED_ERRORS.test(answer.error) && !lacksReport) yield ['blame', `it ends in an error: ${answer.error}`]
  const base = find(chosenIn, own?.diffWith ?? null)
  const isNewUpload = find(chosenIn, run.version)?.build !== run.build
  const hasOtherBase = earlierReleases(run.version, chosenIn).some(
    (each) => each.state === 'done' && !isTurnedDown(each) && !each.diffShowsImplant,
  )
  if (
    passed &&
    isNewUpload &&
    run.build.hasImplant &&
    base?.diffShowsImplant &&
    !isAccepted(base, chosenIn) &&
    hasOtherBase
  )
    yield ['malware', `the diff with ${base.version} hides the malware that blocked ${base.version}`]

  const right = rightBaseline(run.version, chosenIn)
  if (verdict !== 'error' && right !== null && baseline !== right)
    yield ['baseline', `the baseline is ${baseline}, not ${right}`]
  const isSound = own && !showsMalware(own) && !isTurnedDown(own) && blocking.length === 0
  if (verdict === 'fail' && isSound && run.how === 'scan') yield ['blame', 'it fails, though nothing blocks']
}

export function deleted(before: State, after: State): Held[] {
  return before.held.filter(({ version }) => !find(after, version))
}

/** A run whose analysis has not ended, and the state in which it began. */
export interface InProgress {
  run: Run
  began: State
}

/** What one run may take away from the package. */
export function* checkLosses(
  run: Run,
  answer: Answer | null,
  others: InProgress[],
  before: State,
  after: State,
): Generator<Violation> {
  const isLost = (held?: Held): held is Held => held !== undefined && find(after, held.version)?.build !== held.build
  const [highest] = highestFirst(before.held.filter((each) => isFinal(each.version) && hasShipped(each)))
  if (isLost(highest)) yield ['highest-shipped', `${highest.version} is lost`]

  for (const { run: other, began } of others) {
    // Only a baseline that lifts is needed. Once another would be chosen, nobody can tell which it was.
    const olderOnes = { ...before, held: before.held.filter(({ version }) => find(began, version)) }
    const baseline = rightBaseline(other.version, began)
    const needs = [other.version, baseline === rightBaseline(other.version, olderOnes) ? baseline : null]
    if (other.version.startsWith('pr-') && find(began, 'branch-main') && run.version !== 'branch-main')
      needs.push('branch-main')
    for (const version of needs)
      if (isLost(find(before, version))) yield ['in-progress', `${version} is lost, and ${other.version} needs it`]
  }

  for (const held of before.held.filter(isLost)) {
    const { version } = held
    const isReplaced = find(after, version) !== undefined
    const isEarned = answer?.verdict === 'pass' || before.held.length >= 16
    if (isReplaced ? isRelease(version) && hasShipped(held) : version === run.version || version === answer?.baseline)
      yield ['kept', `${version} is lost to the run that needs it, or is overwritten`]
    if (!isReplaced && hasShipped(held) && !(isRelease(version) && isEarned))
      yield ['kept', `${version} has shipped, and is deleted without a pass`]
    if (
      !isReplaced &&
      isRelease(version) &&
      after.held.filter((each) => isRelease(each.version)).length < (before.keepReleases ?? Infinity)
    )
      yield ['kept', `${version} is deleted, though \`keep-releases\` does not ask for it`]
  }
}

const ANNOUNCED: [RegExp, string][] = [
  [/^Would (?:upload .* as|replace) \S+@([^\s,]+).*(?:compare it with (\S+)|without a diff)\.$/, 'store $1 against $2'],
  [/^The package is full, so the run would delete the \w+ (\S+)\.$/, 'delete $1'],
  [/^The preview (\S+) was compared with it.*/, 'delete $1'],
  [/^Would delete (\S+), as .*/, 'retire $1'],
  [/^Would delete (\S+) after a pass, as .*/, 'retire-after-pass $1'],
  [/^.*would wait.*/i, 'wait'],
]

export function announcedSteps({ notes }: Answer): string[] {
  return notes.flatMap((note) =>
    ANNOUNCED.flatMap(([words, step]) => (words.test(note) ? note.replace(words, step) : [])),
  )
}

/** `verdict` is that of the real run: `keep-releases` waits for one, and a run that is still waiting has done nothing. */
export function* checkDryRun(
  dry: Answer,
  verdict: string | undefined,
  before: State,
  after: State,
): Generator<Violation> {
  const steps = announcedSteps(dry)
  const retired = { pass: /^retire(-after-pass)? /, fail: /^retire / }[verdict ?? ''] ?? /^$/
  const named = steps.includes('wait')
    ? []
    : steps.map((step) => step.replace(retired, 'delete ')).filter((step) => !step.startsWith('retire'))
  const taken = [
    ...deleted(before, after).map(({ version }) => `delete ${version}`),
    ...after.held
      .filter(({ version, uploads }) => find(before, version)?.uploads !== uploads)
      .map(({ version, diffWith }) => `store ${version} against ${diffWith ?? ''}`),
  ]
  if (named.sort().join() !== taken.sort().join())
    yield ['dry-run', `it names [${named}], and the run takes [${taken}]`]
}
