import fc from 'fast-check'
import { advisoryFinding, UNDESCRIBED_ADVISORY } from '../../src/core/findings/advisories.js'
import { WaiverMatcher } from '../../src/core/gate/waivers.js'
import { parsePolicyFile } from '../../src/formats/policy-file.js'
import { isRedComment, renderComment } from '../../src/render/comment.js'
import { renderTerminal } from '../../src/render/terminal.js'
import { artifact, component, finding, malware, policy, result, resultWith, vulnerability } from '../support/results.js'
import { tokensOf } from './markup.js'
import { SCENARIOS } from './scenarios.js'

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index))
const notes = (level, count) =>
  many(count, (index) => ({ level, message: `Number ${index} of ${level}s. ${'Wörds. '.repeat(60)}` }))
const debt = many(77, (index) => vulnerability(`CVE-2030-${index}`, component('left'), { state: 'existing' }))

describe('the comment on a pass', () => {
  const commentWith = (runNotes, ownNotes = []) => {
    const artifacts = many(12, (index) =>
      artifact({ package: `part-${index}.zip`, findings: [...debt, finding()], notes: ownNotes }),
    )
    const comment = renderComment(result({ artifacts, notes: runNotes, step: 'x'.repeat(90) }))
    expect(Buffer.byteLength(comment)).toBeLessThan(2000)
    return comment
  }

  test('shows warnings before notices, and counts what is left', () => {
    const comment = commentWith([...notes('notice', 9), ...notes('warning', 4)])
    expect(comment.match(/of warnings/g)).toHaveLength(4)
    expect(comment).toMatch(/\d+ more notes in the job summary[^]*924 old findings and 12 new ones/)
  })

  test('counts the warnings that do not fit', () => {
    const comment = commentWith(notes('warning', 50))
    expect(comment.match(/of warnings/g).length + Number(/⚠️ (\d+) more warnings/.exec(comment)[1])).toBe(50)
  })

  test('says once what holds for every artifact', () => {
    expect(commentWith([], notes('warning', 1)).match(/of warnings/g)).toHaveLength(1)
  })

  test.each([
    ['new', /CVE-2030-1.*exploited[^]*1 finding \(1 exploited\)/],
    ['existing', /1 old finding \(1 exploited\)/],
    ['fixed', /^(?![^]*exploited)/],
  ])('says whether it lets an exploited advisory through, when that is %s', (state, expected) => {
    const plain = vulnerability('CVE-2030-1', component('left'), { state, blocking: false })
    const findings = [{ ...plain, advisory: { ...plain.advisory, exploited: true } }]
    expect(renderComment(result({ artifacts: [artifact({ findings })] }))).toMatch(expected)
  })

  test('is not red, whatever its headline warns of', () => {
    const names = ['pass', 'malware-let-through', 'waivers-under-warn-only', 'skipped']
    expect(names.map((name) => isRedComment(renderComment(SCENARIOS[name])))).toEqual([false, false, true, true])
  })
})

describe('the waivers to paste', () => {
  const yamlOf = (findings, record = policy()) =>
    tokensOf(renderComment(resultWith(findings, { policy: record }))).find(({ type }) => type === 'fence')?.content

  test('cover a finding whatever its path and package are called', () => {
    const parts = [...'a1 \'"`#:*?[]{}()|&!%@,-é設😀', '```', '<!--', '\n', ': ', '\u00a0', '\u200b', '/x']
    const name = fc.array(fc.constantFrom(...parts), { maxLength: 6 }).map((each) => `f${each.join('')}.so`)
    const check = (path, title) => {
      const findings = [
        finding({ path, blocking: true }),
        vulnerability('CVE-2030-1', component(title), { blocking: true }),
      ]
      const { waivers } = parsePolicyFile(Buffer.from(yamlOf(findings)), 'policy.yml')
      const matcher = new WaiverMatcher(waivers, { package: 'shop.war', sha256: null }, '2030-03-31', [path])
      expect(findings.map((each) => matcher.apply(each, each.rules).waiver?.expired)).toEqual([false, false])
    }
    fc.assert(fc.property(name, name, check), { seed: 12, numRuns: 200 })
  })

  test.each([
    ['', '2030-03-31'],
    ['90', '2030-03-31'],
    ['1', '2030-03-02'],
  ])('under `max-waiver-days: %s` end on %s', (value, day) => {
    const record = policy({ maxWaiverDays: { value, from: 'file' } })
    expect(yamlOf([finding({ blocking: true })], record)).toContain(`expires: ${day}`)
  })

  test('are not offered for malware', () => {
    expect(yamlOf([malware()])).toBeUndefined()
  })

  test('say so when they cover only some', () => {
    const findings = many(150, (index) => finding({ path: `bin/tool-${'x'.repeat(index)}`, blocking: true }))
    expect(renderComment(resultWith(findings, { policy: policy() }))).toContain('only the worst of the 150 findings')
  })
})

test('a package whose findings do not all fit is not said to be fixed by the fix of the worst', () => {
  const blocker = (index) =>
    vulnerability(`CVE-2030-${index}`, component('left'), { blocking: true, ...(index === 0 && { fixedIn: '2' }) })
  expect(renderComment(resultWith(many(2000, blocker)))).toMatch(/known to fix 1 of 2,000[^]*Left out to fit/)
})

test("GitHub's fix takes the place of the report's word that there is none", () => {
  const unfixable = advisoryFinding(
    { id: 'CVE-2030-1', component: component('left'), files: [], via: [] },
    UNDESCRIBED_ADVISORY,
    [],
  )
  const logWith = (fields) => renderTerminal(resultWith([{ ...unfixable, blocking: true, ...fields }])).join('\n')
  expect(logWith({})).toContain('no fix')
  expect(logWith({ fixedIn: '2.0' })).not.toMatch(/no fix|Replace/)
})

test('`explain` accounts for every finding', () => {
  const findings = debt.map((each) => ({ ...each, why: 'lifted by only-new' }))
  const lines = renderTerminal(resultWith(findings, { command: 'explain' }))
  expect(lines.filter((line) => line.includes('Does not block: lifted by only-new'))).toHaveLength(77)
})
