import { expect, test } from '@jest/globals'
import { renderTable } from '../../src/render/table.js'

test.each([
  ['aligns columns', [['alpha', '1'], ['b']], ['NAME   N', 'alpha  1', 'b']],
  ['counts wide characters twice', [['設定値', '1']], ['NAME    N', '設定値  1']],
  ['counts no combining marks', [['cafe\u0301', '1']], ['NAME  N', 'cafe\u0301  1']],
  ['keeps a row on one line', [['a\nb', '1']], ['NAME  N', 'a b   1']],
  ['lets no later cell start a command', [['', '::error::x']], ['NAME  N', '      : :error::x']],
])('renderTable %s', (_, rows, expected) => {
  expect(renderTable(['NAME', 'N'], rows)).toEqual(expected)
})

test('one long cell does not widen every row', () => {
  const [header, row] = renderTable(['NAME', 'N'], [['x'.repeat(500), '1']])
  expect(header).toHaveLength(83)
  expect(row).toBe(`${'x'.repeat(500)}  1`)
})
