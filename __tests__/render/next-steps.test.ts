import { expect, test } from '@jest/globals'
import { nextSteps } from '../../src/render/next-steps.js'
import { artifact, finding, malware, result } from '../support/results.js'

const blockedBy = (topic) => ({ verdict: 'fail', blocks: [{ topic, reason: '' }] })

test.each([
  ['a pass', {}, []],
  ['a new finding', { findings: [finding({ blocking: true })] }, ['waiver']],
  ['an old finding', { findings: [finding({ blocking: true, state: 'existing' })] }, ['waiver', 'only-new']],
  ['old malware', { findings: [malware({ state: 'existing' })] }, ['sha256']],
  ['the diff check', blockedBy('diff'), ['diff check']],
  ['the reproducibility check', blockedBy('repro'), ['two builds']],
  ['a block without findings', blockedBy('secrets'), ['service objects']],
])('the next steps after %s', (_, fields, words) => {
  const steps = nextSteps(result({ artifacts: [artifact(fields)] }))
  expect(steps).toEqual(words.map((word) => expect.stringContaining(word)))
})
