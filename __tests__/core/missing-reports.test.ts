import { mightHavePassed } from '../../src/core/gate/missing-reports.js'

test.each([
  [['vulnerabilities', 'secrets'], { onlyNew: true, waivers: false }, true],
  [['vulnerabilities'], { onlyNew: false, waivers: true }, true],
  [['vulnerabilities'], { onlyNew: false, waivers: false }, false],
  [['vulnerabilities', 'malware'], { onlyNew: true, waivers: false }, false],
  [['malware'], { onlyNew: false, waivers: true }, true],
  [['vulnerabilities', 'diff'], { onlyNew: true, waivers: true }, false],
  [['service'], { onlyNew: true, waivers: true }, false],
  [[], { onlyNew: true, waivers: true }, false],
])('blocks on %j with %j might have passed: %s', (topics, hopes, expected) => {
  const blocks = topics.map((topic) => ({ topic }))
  expect(mightHavePassed(blocks, hopes)).toBe(expected)
})
