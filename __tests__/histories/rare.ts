// Short histories for the states that random ones reach too seldom for CI. Most of them once showed a fault.
import type { Build, History, Run, Step } from './generator.js'

const DEBT = { flaws: { 'CVE-2030-1': 'fail' } } as const
const IMPLANT = { hasImplant: true }
const FIFTEEN = Array.from({ length: 15 }, (_, minor) => `v1.${minor}.0`)

function scan(version: string, traits: Partial<Build> = {}, how: Run['how'] = 'scan'): Run {
  const build = { content: version, flaws: {}, hasMalware: false, hasImplant: false, isBroken: false, ...traits }
  return { kind: 'run', version, build, how, promote: null }
}

const ROWS: [name: string, keepReleases: number | undefined, Step[], heldAtTheEnd: string][] = [
  [
    'failed-preview-before-a-replace',
    undefined,
    [scan('v1.0.0'), scan('pr-1', { isBroken: true }), scan('v1.0.0', { content: 'rebuilt' })],
    'v1.0.0',
  ],
  [
    'failed-release-behind-a-later-one',
    undefined,
    [scan('v1.0.0', { isBroken: true }, 'slow-scan'), scan('v1.1.0'), scan('v1.0.0', { content: 'rebuilt' })],
    'v1.0.0 v1.1.0',
  ],
  [
    'one-place-for-two-previews',
    undefined,
    [...FIFTEEN.map((tag) => scan(tag)), scan('pr-1', {}, 'slow-scan'), scan('pr-2')],
    `${FIFTEEN.join(' ')} pr-1`,
  ],
  [
    'malware-tagged-again',
    undefined,
    [scan('v1.0.0', DEBT), scan('v1.1.0', IMPLANT), scan('v1.1.1', IMPLANT), scan('pr-1', IMPLANT)],
    'v1.0.0 v1.1.0 v1.1.1 pr-1',
  ],
  [
    'published-during-a-run',
    2,
    [
      scan('v0.9.0'),
      scan('v1.0.0'),
      scan('v1.0.1', {}, 'slow-scan'),
      scan('v2.0.0', DEBT),
      { kind: 'publish', version: 'v2.0.0' },
    ],
    'v1.0.0 v1.0.1 v2.0.0',
  ],
  [
    'two-releases-during-a-preview',
    2,
    [scan('v1.0.0'), scan('pr-1', {}, 'slow-scan'), scan('v1.1.0'), scan('v1.2.0')],
    'v1.0.0 pr-1 v1.1.0 v1.2.0',
  ],
  [
    'waived-baseline-of-a-running-release',
    2,
    [
      { kind: 'waive', advisory: 'CVE-2030-1', days: 15 },
      ...[scan('v1.0.0', DEBT), scan('v1.0.1', DEBT, 'slow-scan'), scan('v2.0.0'), scan('v2.1.0')],
    ],
    'v1.0.0 v1.0.1 v2.0.0 v2.1.0',
  ],
]

export const RARE_HISTORIES = ROWS.map(
  ([name, keepReleases, steps, heldAtTheEnd]): History & { heldAtTheEnd: string } => ({
    name,
    settings: { failOn: 'fail', onlyNew: true, keepReleases },
    stored: [],
    steps,
    heldAtTheEnd,
  }),
)
