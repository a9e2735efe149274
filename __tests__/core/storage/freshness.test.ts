import {
  freshnessOf,
  freshnessOfChecks,
  NEW_WATCH,
  nextStep,
  pollIntervalMs,
} from '../../../src/core/storage/freshness.js'

const WANTED = {
  upload: { sha256: 'ours', previousSha256: null, previousTimestamp: null },
  replace: { sha256: 'ours', previousSha256: 'old', previousTimestamp: 10 },
  rescan: { sha256: 'ours', previousSha256: 'ours', previousTimestamp: 10 },
  import: { sha256: null, previousSha256: 'old', previousTimestamp: 10 },
}

test.each([
  ['upload', 'ours', 5, 'current'],
  ['upload', 'other', 20, 'taken'],
  ['replace', 'ours', 10, 'current'],
  ['replace', 'old', 20, 'stale'],
  ['replace', 'other', 20, 'taken'],
  ['replace', null, 10, 'unchanged'],
  ['rescan', 'ours', 11, 'current'],
  ['rescan', 'ours', 10, 'unchanged'],
  ['rescan', 'ours', null, 'unchanged'],
  ['rescan', 'other', 20, 'taken'],
  ['import', 'old', 10, 'unchanged'],
  ['import', 'old', 11, 'current'],
  ['import', 'other', 10, 'current'],
])('after a %s, an analysis of %s bytes at %s is %s', (write, sha256, timestamp, freshness) => {
  expect(freshnessOf({ sha256, timestamp }, WANTED[write])).toBe(freshness)
})

const ANSWERS = {
  absent: null,
  running: { state: 'running', sha256: null, timestamp: null },
  failed: { state: 'failed', sha256: null, timestamp: null },
  new: { state: 'done', sha256: 'ours', timestamp: 20 },
  same: { state: 'done', sha256: 'ours', timestamp: 10 },
  old: { state: 'done', sha256: 'old', timestamp: 10 },
  other: { state: 'done', sha256: 'other', timestamp: 20 },
}

test.each([
  ['upload', 'running new', 'ready'],
  ['upload', 'absent absent absent new', 'ready'],
  ['upload', 'absent absent absent absent', 'gone'],
  ['upload', 'absent absent absent running absent', 'wait'],
  ['upload', 'running other', 'taken'],
  ['upload', 'failed', 'failed'],
  ['replace', 'running old old old old old', 'wait'],
  ['replace', 'failed failed failed running new', 'ready'],
  ['replace', 'failed failed failed failed', 'failed'],
  ['replace', 'running failed', 'failed'],
  ['rescan', 'same same same same same', 'wait'],
  ['rescan', 'running same same same new', 'ready'],
  ['rescan', 'running same same same same', 'ready'],
])('after a %s, the answers "%s" lead to %s, and no sooner', (write, answers, last) => {
  let watch = NEW_WATCH
  const steps = answers.split(' ').map((answer) => {
    const next = nextStep(ANSWERS[answer], WANTED[write], watch)
    watch = next.watch
    return next.step
  })
  expect(steps).toEqual([...Array(steps.length - 1).fill('wait'), last])
})

test.each([
  ['rescan', 'new', 'ours', 20, 'current'],
  ['rescan', 'new', 'ours', 10, 'unchanged'],
  ['rescan', 'new', 'ours', null, 'current'],
  ['rescan', 'same', 'ours', 10, 'current'],
  ['replace', 'new', 'old', 10, 'stale'],
  ['import', 'new', 'old', 10, 'stale'],
  ['import', 'new', 'other', 30, 'taken'],
])('after a %s with the %s status, checks of %s bytes at %s are %s', (write, status, sha256, timestamp, freshness) => {
  expect(freshnessOfChecks({ artifact: { sha256 }, timestamp }, ANSWERS[status], WANTED[write])).toBe(freshness)
})

test.each([
  [0, 1000],
  [25_000, 1000],
  [100_000, 3000],
  [1_200_000, 8000],
])('%i ms into an analysis, the next poll is %i ms away', (elapsed, interval) => {
  expect(pollIntervalMs(elapsed)).toBe(interval)
})
