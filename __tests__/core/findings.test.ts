import { randomUUID } from 'node:crypto'
import { digest, gate } from '../support/digests.js'
import { CRITICAL, library, MEDIUM } from '../support/reports.js'

const packages = (...components: object[]) => ({ components })
const secrets = (...values: string[]) => ({
  secrets: values.map((value, index) => ({ path: '.env', value, line: index + 1 })),
})
const unhardened = (...paths: string[]) => ({
  rules: [{ id: 'SQ14122', category: 'hardening', status: 'fail', paths }],
})
const findingsOf = async (spec: object, edit?) => gate({ report: await digest(spec, edit) }).findings

describe('a report gives', () => {
  test('one finding for an advisory in a package, however many rules and files have it', async () => {
    const left = library('left', '1.0.0', { ...CRITICAL, flags: ['EXISTS', 'FIXABLE', 'MANDATE'] })
    const user = {
      path: 'a.jar',
      purl: 'pkg:maven/acme/a@1.0',
      dependencies: [{ purl: left.purl, advisories: left.advisories }],
    }
    expect(await findingsOf(packages(left, { ...left, path: 'copy/package.json' }, user))).toMatchObject([
      {
        id: CRITICAL.id,
        severity: 'critical',
        rules: ['SQ31101', 'SQ31102', 'SQ31104'],
        files: [{ path: 'copy/package.json' }, { path: left.path }, { path: 'a.jar' }],
        via: [{ purl: user.purl }],
        advisory: { score: 9.8, exploited: true, mandated: true, fixable: true, usedByMalware: false },
        url: `https://nvd.nist.gov/vuln/detail/${CRITICAL.id}`,
      },
    ])
  })

  test('none for a triaged occurrence, but one where the same advisory is active', async () => {
    const found = await findingsOf(
      packages(library('left', '1.0.0', { ...CRITICAL, triaged: true }), library('right', '1.0.0', CRITICAL)),
    )
    expect(found.map(({ component }) => component.purl)).toEqual(['pkg:npm/right@1.0.0'])
  })

  test("an advisory's rules from its flags and score where they are left out", async () => {
    const strip = ({ vulnerabilities }) => Object.values(vulnerabilities).forEach((each) => delete each.violations)
    const found = await findingsOf(packages(library('left', '1.0.0', CRITICAL, MEDIUM)), strip)
    expect(found.map(({ id, blocking }) => [id, blocking])).toEqual([
      [CRITICAL.id, true],
      [MEDIUM.id, false],
    ])
  })

  test.each([
    ['no advisory accounts for it', (metadata) => (metadata.vulnerabilities = null)],
    ['its files are not listed', (metadata) => (metadata.components = null)],
  ])('a blocking finding for a failing rule when %s', async (_, edit) => {
    expect(await findingsOf(packages(library('left', '1.0.0', CRITICAL)), edit)).toContainEqual(
      expect.objectContaining({ id: 'SQ31104', blocking: true }),
    )
  })

  test('one finding a file for a rule that is listed twice', async () => {
    const repeat = ({ violations }) => (violations.again = { ...Object.values(violations)[0], status: 'pass' })
    expect(await findingsOf(unhardened('a.exe', 'b.exe'), repeat)).toMatchObject([
      { blocking: true },
      { blocking: true },
    ])
  })

  test('a malware finding for a malicious file that no rule names', async () => {
    const mark = ({ components }) =>
      (Object.values(components).find(({ path }) => path === 'x.js').classification.status = 'Malicious')
    expect(await findingsOf(packages({ path: 'x.js' }), mark)).toMatchObject([
      { assessment: 'malware', path: 'x.js', blocking: true },
    ])
  })
})

/** Points the rule's references at files that share one path. */
const atOnePath = (count: number) => (metadata) => {
  const [rule] = Object.values(metadata.violations)
  const file = metadata.components[rule.references.component[0]]
  rule.references.component = Array.from({ length: count }, (_, index) => `copy-${index}`)
  for (const id of rule.references.component) metadata.components[id] = { ...file, hashes: [['sha256', randomUUID()]] }
}

test.each([
  ['the same report', unhardened('a.exe'), unhardened('a.exe'), 'existing'],
  ['a version in the path', unhardened('app-1.0.0/a.exe'), unhardened('app-1.1.0\\a.exe'), 'existing'],
  ['another file', unhardened('a.exe'), unhardened('b.exe'), 'new fixed'],
  ['a second version beside the first', unhardened('a-1.0.dll'), unhardened('a-0.9.dll', 'a-1.0.dll'), 'new existing'],
  [
    'an upgrade that keeps the advisory',
    packages(library('left', '1.0.0', CRITICAL)),
    packages(library('left', '1.1.0', CRITICAL)),
    'existing',
  ],
  [
    'an upgrade that brings one',
    packages(library('left', '1.0.0')),
    packages(library('left', '1.1.0', CRITICAL)),
    'new',
  ],
  [
    'an advisory published since',
    packages(library('left', '1.0.0')),
    packages(library('left', '1.0.0', CRITICAL)),
    'existing',
  ],
  [
    'an advisory that was triaged',
    packages(library('left', '1.0.0', { ...CRITICAL, triaged: true })),
    packages(library('left', '1.0.0', CRITICAL)),
    'new',
  ],
  [
    'an old advisory in another package',
    packages(library('left', '1.0.0', CRITICAL)),
    packages(library('right', '1.0.0', CRITICAL)),
    'new fixed',
  ],
  ['a secret that moved down', secrets('one', 'two'), secrets('two', 'one'), 'existing'],
  ['a secret fewer', secrets('one', 'two'), secrets('two'), 'existing'],
  ['a second secret', secrets('one'), secrets('one', 'two'), 'new'],
  ['another secret', secrets('one'), secrets('two'), 'new'],
])('against its baseline, %s', async (_, before, now, states) => {
  const { findings } = gate({ report: await digest(now), baseline: await digest(before) })
  expect(findings.map(({ state }) => state).join(' ')).toBe(states)
  expect(new Set(findings.map(({ fingerprint }) => fingerprint)).size).toBe(findings.length)
})

test.each([
  [2, 2, 'existing existing'],
  [2, 3, 'new existing existing'],
  [3, 1, 'existing fixed fixed'],
])('where a path repeats, %i files against %i are compared by count', async (before, now, states) => {
  const [baseline, report] = await Promise.all(
    [before, now].map((count) => digest(unhardened('a.exe'), atOnePath(count))),
  )
  expect(
    gate({ report, baseline })
      .findings.map(({ state }) => state)
      .join(' '),
  ).toBe(states)
})

test('fingerprints survive a rebuild, and say nothing of a secret', async () => {
  const build = async (version: string, secret: string) => {
    const spec = {
      ...unhardened(`app-${version}/a.exe`),
      ...packages(library('left', version, CRITICAL)),
      ...secrets(secret),
    }
    return (await findingsOf(spec)).map(({ fingerprint }) => fingerprint)
  }
  const first = await build('1.0.0', 'one')
  expect(first).toHaveLength(3)
  expect(await build('2.0.0', 'two')).toEqual(first)
})
