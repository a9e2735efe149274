import { GateError } from '../errors.js'
import { parsePurl, type Purl } from '../model/purl.js'
import { visible } from '../text.js'
import { list, type Parser } from './parsers.js'

/** What the tools are called, where a package URL has another word. */
const TYPE_OF_TOOL = new Map(
  Object.entries({
    npm: ['node', 'npmjs', 'yarn', 'pnpm'],
    pypi: ['pip', 'python'],
    gem: ['rubygems', 'gems', 'ruby'],
    maven: ['mvn', 'gradle', 'java'],
    nuget: ['dotnet'],
  }).flatMap(([type, tools]) => tools.map((tool) => [tool, type])),
)

/** The catalogue would only say that it does not know such a package, and that passes. */
function typingProblem({ type, namespace, name, version }: Purl): string | null {
  const meant = TYPE_OF_TOOL.get(type)
  if (meant) return `whose type is written \`pkg:${meant}\``
  // It can have any name, and is never looked up.
  if (type === 'generic') return null
  const stray = /[^\p{L}\p{M}\p{N}_.@/~+!$-]|[^/]@/u.exec(`${namespace}/${name}`)?.[0].at(-1)
  if (stray) return `whose name holds ${JSON.stringify(stray)}; it takes the form pkg:npm/left-pad@1.3.0`
  // A range is no slip, and is reported as one.
  const isRange = /^[\^~<>=[(*]| (\|\||-) /.test(version)
  const odd = (isRange ? /[^ -~]/u : /[^\w.+!:~^*-]|[.:!-]$/u).exec(version)?.[0]
  return odd ? `whose version holds a stray ${JSON.stringify(odd)}` : null
}

export const purls: Parser<string[]> = (given) =>
  list(given)
    .flatMap((item) => visible(item).split(/(?<!\s)\s+(?=pkg:)/i))
    .map((item) => {
      const purl = parsePurl(item)
      const problem = purl ? typingProblem(purl) : 'which is no package URL such as pkg:npm/left-pad@1.3.0'
      if (problem !== null) throw new GateError(`holds "${item.slice(0, 200)}", ${problem}`)
      return item
    })
