import { isBeyondLine } from '../../../src/core/versions/branch-line.js'

test.each([
  ['v2.0.0', 'release/1.x', true],
  ['api/v1.5.0', '1.4', true],
  ['v7.1.0', '7-0-stable', true],
  ['v2.0.0', 'v1', true],
  ['v2.0.0', 'support/1.9.x', true],
  ['v1.9.0', 'release/1.x', false],
  ['v2.0.0', 'release/2.1', false],
  ['v2.0.0', 'develop', false],
  ['v5.0.0', 'dependabot/npm/left-pad-1.3.0', false],
  ['v5.0.0', 'fix-3', false],
])('%s is beyond the line of %s: %s', (tag, branch, expected) => {
  expect(isBeyondLine(tag, branch)).toBe(expected)
})
