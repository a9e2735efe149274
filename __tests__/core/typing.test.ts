import { readInputs } from '../../src/core/options/read.js'
import { itemsOf } from '../../src/core/options/typing.js'
import { parsePurl } from '../../src/core/model/purl.js'
import { logLine, safeUrl } from '../../src/render/escape.js'

const read = (given: Record<string, string>) => readInputs((name) => given[name])
const A = 'pkg:npm/a@1.0.0'
const B = 'pkg:npm/%40b/c@2.0.0'

test.each([
  ['dist/a b.zip', ['dist/a b.zip']],
  ["dist/it's#1.[ch]", ["dist/it's#1.[ch]"]],
  ['[ab]*.zip', ['[ab]*.zip']],
  ['a.zip, out/*.{exe,d{e,u}b};c,', ['a.zip', 'out/*.{exe,d{e,u}b}', 'c']],
  ['- "a, #1.zip"  # the app', ['a, #1.zip']],
  ["- '!a.map'", ['!a.map']],
  ['!"a.map"', ['!a.map']],
  ['“a.zip” `b.zip`', ['a.zip', 'b.zip']],
  ['["a.zip","b.zip"]', ['a.zip', 'b.zip']],
  ['[a.zip, b.[ch]] # both', ['a.zip', 'b.[ch]']],
  ['cli = "dist/a b.zip"', ['cli = dist/a b.zip']],
  ['\u202Aa.zip\u200B', ['a.zip']],
  ['[', []],
  ['"b.zip"]', ['b.zip']],
  [']', []],
  ['# a.zip, b.zip', []],
])('the line %j holds %j', (line, items) => {
  expect(itemsOf(line)).toEqual(items)
})

test.each([
  `${A} ${B}`,
  `${A};${B};`,
  `${A}\u00A0${B}`,
  `- ${A} # why\n- "${B}"`,
  JSON.stringify([A, B], null, 2),
  `\uFEFFpkg:npm/a\u200B@1.0.0\u200E, ${B}\u00AD`,
])('`purls: %j` is two packages', (purls) => {
  expect(read({ purls }).options.purls).toEqual([A, B])
})

test.each(['pkg:npm/a\u2060@1.0.0', 'pkg:npm/a%E2%80%8B@1.0.0%E2%80%8B', 'PKG:npm/a@1.0.0'])(
  '%j is one URL',
  (text) => {
    expect(parsePurl(text)).toEqual(parsePurl(A))
  },
)

test.each([
  [`${A}.`, 'stray "."'],
  [`${A} (dev)`, 'stray " "'],
  [`${A}"`, 'stray "\\""'],
  [`${A} b@2.0.0`, 'name holds "@"'],
  [`${A}|${B}`, 'name holds "@"'],
  ['pkg:npm/left\u2011pad@1.3.0', 'name holds "\u2011"'],
  ['pkg:pypi/requests==2.0.0', 'name holds "="'],
  ['pkg:npm/a:1.0.0', 'name holds ":"'],
  ['pkg:maven/org.example:lib:1.0', 'name holds ":"'],
  ['pkg:pip/requests@2.0.0', 'written `pkg:pypi`'],
  ['left-pad@1.3.0', 'no package URL'],
])('`purls: %s` is refused, and not left unknown', (purls, cause) => {
  expect(read({ purls }).problems).toEqual([expect.stringContaining(cause)])
})

test.each([
  'pkg:npm/@b/c@1.0.0-rc.1+5',
  'pkg:npm/a@^1.0.0',
  'pkg:npm/a',
  'pkg:npm/a@1.x || 2.x',
  'pkg:generic/My%20Lib@1.0',
  'pkg:maven/org.example:lib@1.0?type=jar#sub/path',
  'pkg:deb/debian/libc++@1:2.3~rc1-1',
  'pkg:pypi/a@1!2.0',
])('`purls: %s` stays as it is', (purls) => {
  expect(read({ purls }).options.purls).toEqual([purls])
})

test.each([
  ['token', '"abc.def"', { token: 'abc.def' }],
  ['token', "'Bearer abc'", { token: 'abc' }],
  ['token', 'Authorization: Bearer "abc"\u200B', { token: 'abc' }],
  ['github-token', 'token ghp_abc', { githubToken: 'ghp_abc' }],
  ['import-token', 'Bearer abc', { importToken: 'abc' }],
  ['community-password', '"abc"', { communityPassword: '"abc"' }],
  ['portal-url', '"https://portal.example/acme"', { portalUrl: 'https://portal.example/acme' }],
  ['group', '“R&D”', { group: 'R&D' }],
  ['only-new', "'true'", { onlyNew: true }],
  ['product', '"A" and "B"', { product: '"A" and "B"' }],
  ['reports', '["json", "spdx"]', { reports: ['json', 'spdx'] }],
  ['reports', '- json spdx', { reports: ['json', 'spdx'] }],
  ['license', 'AGPL-3.0', { license: 'GNU Affero General Public License v3.0 only' }],
  ['license', 'agpl-3.0+', { license: 'GNU Affero General Public License v3.0 or later' }],
  ['license', 'GNU Free Documentation License v1.3', { license: 'GNU Free Documentation License v1.3 only' }],
])('`%s: %s` is read', (name, text, options) => {
  expect(read({ [name]: text })).toMatchObject({ options, problems: [] })
})

test('half a pair of quotes on a token is named', () => {
  expect(read({ token: '"abc' }).problems).toEqual(['`token` starts or ends with a stray quote mark.'])
})

test.each([
  ['license', 'Unicode-3.0', undefined, /lacks "Unicode License v3", so `license` is left out/],
  ['project', "'app'", "'app'", /quotes .* are part of the name/],
])('`%s: %s` gets a warning', (name, text, value, warning) => {
  const { options, warnings, problems } = read({ [name]: text })
  expect([options[name], warnings, problems]).toEqual([value, [expect.stringMatching(warning)], []])
})

test.each([
  ['https://x.example/my app/café.zip', 'https://x.example/my%20app/caf%C3%A9.zip'],
  ['https://x.example/a%20b c%.zip?sig=a%2Fb+c=&n=é', 'https://x.example/a%20b%20c%25.zip?sig=a%2Fb+c=&n=%C3%A9'],
  ["https://X.example:443/a/../b[1].zip?n='a'", "https://X.example:443/a/../b[1].zip?n='a'"],
  ['https://bücher.example/a.zip', 'https://xn--bcher-kva.example/a.zip'],
  ['pkg:pypi/a\u200B@1.0?artifact=a b.whl', 'pkg:pypi/a@1.0?artifact=a%20b.whl'],
])('`import-from: %s` is sent as %s', (typed, sent) => {
  for (const text of [typed, sent]) expect(read({ 'import-from': text }).options.importFrom).toBe(sent)
})

test.each(["a/##teamcity[buildStatus status='SUCCESS']", '###TeamCity[x]', '##team\u200Bcity[x]'])(
  'TeamCity finds no command in %j',
  (path) => expect(logLine(path)).toMatch(/## teamcity\[/i),
)

test('an address with an accent is read alike however many were read before it', () => {
  const addresses = Array.from({ length: 50_000 }, () => safeUrl('https://bücher.example/a'))
  expect([...new Set(addresses)]).toEqual(['https://xn--bcher-kva.example/a'])
})
