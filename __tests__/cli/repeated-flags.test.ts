import { readRepeated } from '../../src/cli/repeated-flags.js'

const LAST = '`--tag` is given several values, and only the last counts.'
const AFRESH = '`--fail-on` is given several values, and those before the last general level do not count.'

test.each([
  ['tag', ['v1'], 'v1', null],
  ['tag', ['v1', 'v1'], 'v1', null],
  ['tag', ['v1', 'v2'], 'v2', LAST],
  ['tag', ['v1', ''], '', LAST],
  ['fail-on', ['warning', 'licenses=never'], 'warning\nlicenses=never', null],
  ['fail-on', ['malware=warning', 'licenses=never,'], 'malware=warning\nlicenses=never,', null],
  ['fail-on', ['fail', 'warning'], 'warning', AFRESH],
  ['fail-on', ['licenses=never', 'diff=never, fail', 'malware=warning'], 'diff=never, fail\nmalware=warning', AFRESH],
])('--%s with the values %j is read as %j', (name, values, text, warning) => {
  expect(readRepeated(name, values)).toEqual({ text, warning })
})
