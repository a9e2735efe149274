import { parseFilter, parseWhen, resolveRange } from '../../src/cli/operations/audit-query.js'
import { withoutSignatures } from '../../src/cli/operations/community-views.js'
import { packageRef, portalName, versionRef } from '../../src/cli/parsers.js'

describe('names', () => {
  test('are kept as typed', () => {
    expect(versionRef('My Shop/wéb 100%@1.0+b#2')).toEqual({
      project: 'My Shop',
      package: 'wéb 100%',
      version: '1.0+b#2',
    })
  })

  test.each([
    ['', 'is empty'],
    [' ', 'is empty'],
    ['.', 'is not a name'],
    ['..', 'is not a name'],
    ['shop/web', 'holds "/"'],
  ])('%j is no project: it %s', (text, cause) => {
    expect(() => portalName(text)).toThrow(cause)
  })

  test.each(['', 'shop', 'shop/', 'shop/ ', '/web', 'shop/.', 'shop/..', 'shop/web@1', 'a/b/c'])(
    '%j is no package',
    (text) => {
      expect(() => packageRef(text)).toThrow(/form|name/)
    },
  )

  test.each(['shop/web', 'shop/web@', 'shop/web@ ', 'shop/@1', 'shop@1', 'shop/web@..', 'shop/web@1@2'])(
    '%j is no version',
    (text) => {
      expect(() => versionRef(text)).toThrow(/form|name/)
    },
  )
})

describe('the range of an audit export', () => {
  const now = Date.parse('2026-03-10T12:00:00Z')
  const range = (since, until) => {
    const { start, end } = resolveRange(parseWhen(since), until && parseWhen(until), now)
    return [start, end].map((moment) => new Date(moment).toISOString().slice(0, 16))
  }

  test.each([
    ['7d', undefined, ['2026-03-03T12:00', '2026-03-10T12:00']],
    ['1d12h', '1h', ['2026-03-09T00:00', '2026-03-10T11:00']],
    ['20260301', '2026-03-02T08:00+02:00', ['2026-03-01T00:00', '2026-03-02T06:00']],
    ['365d', undefined, ['2025-03-10T12:01', '2026-03-10T12:00']],
  ])('since %s until %s', (since, until, expected) => {
    expect(range(since, until)).toEqual(expected)
  })

  test.each([
    ['366d', undefined, 'more than 365 days ago'],
    ['1d', '2d', 'empty'],
    ['300d', '2026-12-31', 'longer than 365 days'],
    ['7', undefined, 'not a date'],
  ])('since %s until %s is refused', (since, until, message) => {
    expect(() => range(since, until)).toThrow(message)
  })
})

describe('audit filters', () => {
  test.each([
    ['action=a', 'action', 'is', ['a']],
    ['action=a, b', 'action', 'is_any', ['a', 'b']],
    ['action!=a', 'action', 'is_not', ['a']],
    ['action!=a,b', 'action', 'is_not_any', ['a', 'b']],
    ['Project-Name=Smith, Jones=Co', 'project_name', 'is', ['Smith, Jones=Co']],
  ])('%s', (text, field, operation, values) => {
    expect(parseFilter(text)).toEqual({ filter_by: field, operation, values })
  })

  test.each(['action', 'colour=red', 'outcome!=failure', 'action=', 'action=a,'])('%s is refused', (text) => {
    expect(() => parseFilter(text)).toThrow(/field=value|!=|empty/)
  })
})

test('a signed link in a Community record loses its signature, and other links stay', () => {
  const record = {
    home: 'https://pkg.test/?tab=docs',
    artifacts: [{ ref: 'https://s3.test/a.zip?v=1&X-Amz-Signature=abc' }],
  }
  expect(withoutSignatures(record)).toEqual({ ...record, artifacts: [{ ref: 'https://s3.test/a.zip' }] })
})
