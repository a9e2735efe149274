import { parseToml } from '../../src/formats/syntax/toml.js'
import { parseXml } from '../../src/formats/syntax/xml.js'
import { parseJson, parseYaml } from '../../src/formats/syntax/yaml.js'

/** Each node that has text, as `line path=text`. */
function leaves({ children }, path = '') {
  return children.flatMap((node) => [
    ...(node.text ? [`${node.line} ${path}${node.name}=${node.text}`] : []),
    ...leaves(node, `${path}${node.name}/`),
  ])
}

const LONG = 'k'.repeat(2000)

test.each([
  ['JSON with tabs', parseJson, '{\n\t"a": {\n\t\t"b":\t["x",\n"y"]\n}\n}', ['3 a/b/0=x', '4 a/b/1=y']],
  ['JSON on one line', parseJson, '{"":{"a":1},"b":"#x: y"}', ['1 /a=1', '1 b=#x: y']],
  ['JSON with escapes', parseJson, '{"@a\\/b": "\\u003e=1 \\ud83d\\ude00"}', ['1 @a/b=>=1 😀']],
  [
    'JSON with odd characters',
    parseJson,
    '{"a": "\u007f\u0092\u2028",\n"b": "c"}',
    ['1 a=\u007f\u0092\u2028', '2 b=c'],
  ],
  ['JSON with a long key', parseJson, `{"${LONG}": "x"}`, [`1 ${LONG}=x`]],
  ['JSON with a value below its key', parseJson, '{"a"\n:\n"x"}', ['1 a=x']],
  ['JSON with a key twice', parseJson, '{"a": "x",\n"a": "y"}', ['1 a=x', '2 a=y']],
  ['YAML of two documents', parseYaml, '---\na: x\n---\na: y\n', ['2 a=x', '4 a=y']],
  ['YAML in flow style', parseYaml, 'a: {b: x}\nc: [\n  y\n]\n', ['1 a/b=x', '3 c/0=y']],
  ['YAML with an alias and a blank', parseYaml, 'a: &v x\nb: *v\nc:\nd: y # z\n', ['1 a=x', '4 d=y']],
  ['YAML with an explicit key', parseYaml, `? ${LONG}\n: a: x\n`, [`2 ${LONG}/a=x`]],
  ['TOML with dotted keys', parseToml, '[a."b.c"]\nd.e = "x"\nd.f = [\n 1]', ['2 a/b.c/d/e=x', '4 a/b.c/d/f/0=1']],
  ['TOML 1.1', parseToml, 'a = {\n  b = "x",\n}', ['2 a/b=x']],
  [
    'a TOML lock file',
    parseToml,
    'v = 1\n[[package]]\nn = "a"\n\n[[package]]\nn = "b"\n[package.d]\ne = "x"\n',
    ['1 v=1', '3 package/n=a', '6 package/n=b', '8 package/d/e=x'],
  ],
  ['XML with text below its tag', parseXml, '<a>\n<b>\n x\n</b><c><!--\n-->y<!--\n--></c></a>', ['3 a/b=x', '5 a/c=y']],
  ['XML with attributes', parseXml, '<a b="x"\n c="\ny\n"/>', ['1 a/b=x', '3 a/c=y']],
  ['XML with the entities that Maven takes', parseXml, '<a>&lt;&oslash;</a>', ['1 a=<ø']],
])('%s', (_, parse, text, expected) => {
  expect(leaves(parse(text))).toEqual(expected)
})

test.each([
  [parseJson, '{"a": "x"', /JSON/],
  [parseJson, 'a: x', /JSON/],
  [parseYaml, 'a:\n<<<<<<< HEAD\n  b: x\n=======\n  b: y\n>>>>>>> main\n', /\(\d+:\d+\)/],
  [parseYaml, 'a: {b: x', /unexpected end/],
  [parseToml, '[[package]]\nname = "a', /Unterminated/],
  [parseToml, 'a = 1\na = 2', /multiple times/],
  [parseXml, '<a><b></a>', /close tag/],
  [parseXml, '<a>', /Unclosed/],
])('%p refuses %j', (parse, text, reason) => {
  expect(() => parse(text)).toThrow(reason)
})
