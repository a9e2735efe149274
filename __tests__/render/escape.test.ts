import { expect, test } from '@jest/globals'
import {
  cell,
  clip,
  clipMiddle,
  code,
  encodePath,
  firstLines,
  link,
  logLine,
  prose,
  safeUrl,
} from '../../src/render/escape.js'

test.each([
  ['plain 設定.zip', 'plain 設定.zip'],
  ['a\r\nb\rc\nd\u2028e\u0085f', 'a b c d e f'],
  ['::error::forged', ': :error::forged'],
  ['\n  ::add-mask::x', '   : :add-mask::x'],
  [':\u200b:error::x', ': :error::x'],
  ['std::vector', 'std::vector'],
  ['x ##[error]y', 'x ## [error]y'],
  ['##VSO[task.complete]', '## VSO[task.complete]'],
  ['\u001b[31mred\u001b[0m', 'red'],
  ['gpj.\u202eexe', 'gpj.exe'],
  ['half \ud83d', 'half \ufffd'],
])('logLine(%j)', (text, expected) => {
  expect(logLine(text)).toBe(expected)
})

test.each([
  ['@acme/cli', '`@acme/cli`'],
  ['a`b', '`` a`b ``'],
  ['``', '``` `` ```'],
  ['a\nb', '`a b`'],
  ['<!-- marker -->', '`<! -- marker -->`'],
  [' \n', ''],
])('code(%j)', (text, expected) => {
  expect(code(text)).toBe(expected)
})

test.each([
  ["It doesn't hold (e.g. v1.2.3), 50% of it.", "It doesn't hold (e.g. v1.2.3), 50% of it."],
  ['Set `only-new: true`.', 'Set `only-new: true`.'],
  ['Ask @octocat, see #12.', 'Ask `@octocat`, see `#12`.'],
  ['GH-12 and abc1234', '`GH-12` and `abc1234`'],
  ['www.example.test or https://example.test', '`www.example.test` or `https://example.test`'],
  ['<b>x</b> **y** :tada:', '`<b>x</b>` `**y**` `:tada`:'],
  ['![x](y)', '`![x](y`)'],
  ['1. first', '1\\. first'],
  ['- first', '\\- first'],
])('prose(%j)', (text, expected) => {
  expect(prose(text)).toBe(expected)
})

test.each([
  ['`a|b`', '`a\\|b`'],
  ['`a\\|b`', '`a\\ \\|b`'],
])('cell(%j)', (markdown, expected) => {
  expect(cell(markdown)).toBe(expected)
})

test.each([
  ['https://portal.example/a?b=1&c=2#d', 'https://portal.example/a?b=1&c=2#d'],
  ['http://127.0.0.1:8080/x', 'http://127.0.0.1:8080/x'],
  ['https://portal.example/a (b)|[c]', 'https://portal.example/a%20%28b%29%7C%5Bc%5D'],
  ['https://portal.example/100%', 'https://portal.example/100%25'],
  ['https://user:secret@portal.example/', null],
  ['https://git.example/acme/shop/issues/1', null],
  ['javascript:void(0)', null],
  ['not an address', null],
  [null, null],
])('safeUrl(%j)', (address, expected) => {
  expect(safeUrl(address)).toBe(expected)
})

test('link keeps the label of an address that is not fit to link', () => {
  expect(link('`x`', 'https://portal.example/x')).toBe('[`x`](https://portal.example/x)')
  expect(link('`x`', 'file:///x')).toBe('`x`')
})

test.each([
  ['a b/c#d?.txt', 'a%20b/c%23d%3F.txt'],
  ['/../a/./b', 'a/b'],
  ['image:tag/100%', 'image%3Atag/100%25'],
  ['\ud83d', '%EF%BF%BD'],
])('encodePath(%j)', (path, expected) => {
  expect(encodePath(path)).toBe(expected)
})

test.each([
  ['abcde', 'abcde', 'abcde'],
  ['abcdefg', 'abcd…', 'ab…fg'],
  ['a😀😀😀b', 'a😀…', 'a…b'],
])('clipping %j to five splits no character', (text, atEnd, inMiddle) => {
  expect([clip(text, 5), clipMiddle(text, 5)]).toEqual([atEnd, inMiddle])
})

test('firstLines drops blank lines and shows that there are more', () => {
  expect(firstLines('a\r\n \nb\nc', 2, 10)).toEqual(['a', 'b', '…'])
})
