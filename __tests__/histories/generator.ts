// Random histories of one package. A seed always gives the same one.

export type Level = 'warning' | 'fail'

/** What one build holds. */
export interface Build {
  content: string
  /** The service's status for each advisory or rule. */
  flaws: Record<string, Level>
  /** A malicious file that the report names. */
  hasMalware: boolean
  /** A malicious file that only a diff shows, and only against a version without it. */
  hasImplant: boolean
  /** Its analysis ends in an error. */
  isBroken: boolean
}

export interface Run {
  kind: 'run'
  /** A tag, `pr-<n>` or `branch-<name>`. */
  version: string
  build: Build
  /** The analysis of a `slow-scan` or a `submit` goes on until a later `finish`. */
  how: 'scan' | 'slow-scan' | 'submit'
  promote: 'mark-released' | 'approve-on-pass' | null
}

export type Decision = 'approve' | 'auto-approve' | 'reject' | 'revoke' | 'release' | 'publish'

export type Step =
  | Run
  | { kind: 'finish' }
  | { kind: Decision; version: string }
  | { kind: 'waive'; advisory: string; days: number }
  | { kind: 'wait'; days: number }

export interface Settings {
  failOn: Level
  onlyNew: boolean
  keepReleases: number | undefined
}

export interface History {
  /** The seed, for a generated one. */
  name: string
  settings: Settings
  /** What the package holds at the start, oldest first. */
  stored: { version: string; build: Build; decision: Decision | null }[]
  steps: Step[]
}

/** The service warns of this rule in some builds and fails it in others. Its file changes with each build. */
export const RULE = 'SQ14101'
const ADVISORIES: Record<string, Level> = { 'CVE-2030-1': 'fail', 'CVE-2030-2': 'fail', 'CVE-2030-3': 'warning' }

/** Mulberry32. */
function dice(seed: number) {
  let state = seed
  const next = () => {
    state = (state + 0x6d2b79f5) | 0
    let bits = Math.imul(state ^ (state >>> 15), state | 1)
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61)
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32
  }
  const pick = <T>(...choices: T[]): T => choices[Math.floor(next() * choices.length)]
  return {
    pick,
    chance: (share: number) => next() < share,
    weighted: <T>(...choices: [weight: number, T][]): T => pick(...choices.flatMap(([n, each]) => Array(n).fill(each))),
  }
}

export function generateHistory(seed: number, length = 20): History {
  const { pick, chance, weighted } = dice(seed)
  const builds = new Map<string, Build>()
  const tags = () => [...builds.keys()].filter((name) => name.startsWith('v'))
  let [major, minor, pulls, count] = [1, 7, 0, 0]
  let main: Build = { content: 'build 0', flaws: {}, hasMalware: false, hasImplant: false, isBroken: false }
  // Each history has a character of its own. An even mix of everything would seldom give a long chain of one kind.
  const rates = {
    flaw: pick(0.15, 0.3, 0.6),
    malware: pick(0, 0.05, 0.2),
    implant: pick(0, 0, 0.3),
    promotion: pick(0, 0.3, 0.8),
  }
  const weights = { preview: pick(1, 1, 3), slow: pick(0, 1, 3), decision: pick(1, 5, 8), waiver: pick(0, 2, 4) }

  /** Each build is a small change to an earlier one, so that findings last over several releases. */
  function changed(from: Build): Build {
    const flaws = Object.fromEntries(Object.entries(from.flaws).filter(() => chance(0.75)))
    const advisory = pick(...Object.keys(ADVISORIES))
    if (chance(rates.flaw)) flaws[advisory] = ADVISORIES[advisory]
    if (chance(RULE in flaws ? 0.5 : 0.15)) flaws[RULE] = pick('warning', 'fail')
    const hasMalware = chance(from.hasMalware ? 0.7 : rates.malware)
    const hasImplant = chance(from.hasImplant ? 0.8 : rates.implant)
    return { content: `build ${++count}`, flaws, hasMalware, hasImplant, isBroken: chance(0.03) }
  }
  const onMain = () => (main = changed(main))

  function unused(name: (number: number) => string): string {
    for (let number = 1; ; number++) if (!builds.has(name(number))) return name(number)
  }
  function nextFinal(): string {
    // A gap leaves room for a tag that comes out of order.
    ;[major, minor] = chance(0.15) ? [major + 1, 0] : [major, minor + pick(1, 1, 2)]
    return `v${major}.${minor}.0`
  }
  function patchOf(tag: string): [string, Build] {
    const version = unused((patch) => tag.replace(/\d+(-.*)?$/, `${patch}`))
    const build = builds.get(tag) ?? main
    return [version, chance(0.3) ? build : changed(build)]
  }
  const anyTag = () => pick(...tags()) ?? nextFinal()
  const recentTag = () => pick(...tags().slice(-3)) ?? nextFinal()
  const again = (version: string): [string, Build] => [version, (chance(0.5) && builds.get(version)) || changed(main)]

  function run(): Run {
    const [version, build] = weighted<() => [string, Build]>(
      [6, () => [nextFinal(), onMain()]],
      [3, () => [unused((number) => `v${major}.${minor + 1}.0-rc.${number}`), onMain()]],
      [2, () => patchOf(anyTag())],
      [1, () => patchOf(recentTag())],
      [1, () => again(`v${major}.${Math.max(0, minor - 1)}.0`)],
      [2, () => again(recentTag())],
      [3 * weights.preview, () => [`pr-${++pulls}`, changed(main)]],
      [1, () => again(`pr-${Math.max(1, pulls - pick(0, 1))}`)],
      [2 * weights.preview, () => ['branch-main', onMain()]],
      [1, () => again('branch-topic')],
    )()
    builds.set(version, build)
    const how = weighted<Run['how']>([6, 'scan'], [weights.slow, 'slow-scan'], [weights.slow, 'submit'])
    return {
      kind: 'run',
      version,
      build,
      how,
      promote: chance(rates.promotion) ? pick('mark-released', 'approve-on-pass') : null,
    }
  }

  const settings: Settings = {
    failOn: pick('fail', 'fail', 'warning'),
    onlyNew: chance(0.85),
    keepReleases: pick(undefined, 2, 2, 3, 5),
  }
  const stored: History['stored'] = []
  const store = (version: string, build: Build, decision: Decision | null) => {
    builds.set(version, { ...build, isBroken: false })
    stored.push({ version, build: { ...build, isBroken: false }, decision })
  }
  const [releases, previews] = pick([0, 0], [2, 2], [3, 11], [4, 12], [6, 9], [14, 1])
  const approvals = pick(0, 0.2, 1)
  while (stored.length < releases)
    store(nextFinal(), onMain(), chance(rates.promotion + 0.2) ? pick('release', 'approve', 'publish') : null)
  while (pulls < previews)
    store(`pr-${++pulls}`, changed(main), chance(approvals) ? pick('approve', 'auto-approve') : null)

  const decide = (): Step => ({
    kind: pick<Decision>('approve', 'auto-approve', 'reject', 'revoke', 'release', 'publish'),
    version: chance(0.7) ? recentTag() : (pick(...builds.keys()) ?? 'pr-1'),
  })
  // A waiver never ends on a day that is played, so a real clock may pass midnight.
  const waive = (): Step => ({ kind: 'waive', advisory: pick(...Object.keys(ADVISORIES)), days: pick(5, 5, 15) })
  const step = () =>
    weighted<() => Step>(
      [13, run],
      [weights.decision, decide],
      [weights.slow, () => ({ kind: 'finish' })],
      [weights.waiver, waive],
      [weights.waiver, () => ({ kind: 'wait', days: 10 })],
    )()
  return { name: `${seed}`, settings, stored, steps: Array.from({ length }, step) }
}
