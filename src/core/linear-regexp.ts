// JavaScript's engine backtracks, so `*-*-*-*-*-*-*.pem` can take hours on one name, and no timer or signal stops it.
// Engines that do not backtrack lack lookaheads, which glob libraries emit. Read from its end, a text needs none: what
// lies ahead is already known. The method is Glushkov's automaton, with its states cached as they are met.

type Shape =
  | { kind: 'character'; pattern: RegExp; index: number }
  | { kind: 'sequence' | 'choice'; parts: Node[] }
  | { kind: 'repeat' | 'ahead' | 'not-ahead'; body: Node }
  | { kind: 'start' | 'end' }

/** At the current place: whether it `consumes` text and all after it matches, and whether it can be `skipped`. */
type Node = Shape & { consumes: boolean; skipped: boolean }

interface State {
  /** For each character of the expression, `1` if it matches here, and so does all after it. */
  marks: string
  before: Map<string, State>
  accepts?: boolean
}

const TOKEN = /\((?:\?(?:<?[=!]|:|<\w+>))?|\[(?:\\.|[^\]\\])*\]|\\[pP]\{[\w=]+\}|\\.|(?:[*+?]|\{0,1\}|\{1,2\})\??|./gs
const MAX_CACHED_STATES = 500

function node(shape: Shape): Node {
  return { ...shape, consumes: false, skipped: false }
}

function parse({ source, flags }: RegExp): { root: Node; size: number } {
  const tokens = source.match(TOKEN)?.reverse() ?? []
  let size = 0
  const character = (token: string): Node => {
    return node({ kind: 'character', pattern: new RegExp(`^${token}$`, flags), index: size++ })
  }
  const optional = (part: Node): Node => node({ kind: 'choice', parts: [part, node({ kind: 'sequence', parts: [] })] })

  function atom(token: string): Node {
    if (token === '^' || token === '$') return node({ kind: token === '^' ? 'start' : 'end' })
    if (!token.startsWith('(')) return character(token)
    const body = choice()
    if (token === '(?=' || token === '(?!') return node({ kind: token === '(?=' ? 'ahead' : 'not-ahead', body })
    return /^\(\?<[=!]/.test(token) ? node({ kind: 'choice', parts: [] }) : body
  }

  function term(token: string): Node[] {
    const part = atom(token)
    const [quantifier] = /^(?:[*+?]|\{.,.\})/.exec(tokens.at(-1) ?? '') ?? []
    if (quantifier === undefined) return [part]
    tokens.pop()
    if (quantifier === '{1,2}') return [part, optional(character(token))]
    if (quantifier === '+') return [node({ kind: 'repeat', body: part })]
    return [optional(quantifier === '*' ? node({ kind: 'repeat', body: part }) : part)]
  }

  function choice(): Node {
    const branches: Node[][] = [[]]
    for (let token = tokens.pop(); token !== undefined && token !== ')'; token = tokens.pop()) {
      if (token === '|') branches.push([])
      else branches.at(-1)?.push(...term(token))
    }
    return node({ kind: 'choice', parts: branches.map((parts) => node({ kind: 'sequence', parts: parts.reverse() })) })
  }

  const root = choice()
  return { root, size }
}

/** Works out `consumes` and `skipped` from the marks. A sequence holds its parts last first. */
function evaluate(each: Node, marks: string, place: Record<'start' | 'end', boolean>): void {
  if (each.kind === 'character') each.consumes = marks[each.index] === '1'
  else if ('parts' in each) {
    const isSequence = each.kind === 'sequence'
    each.consumes = false
    each.skipped = isSequence
    for (const part of each.parts) {
      evaluate(part, marks, place)
      each.consumes = part.consumes || (each.consumes && (!isSequence || part.skipped))
      each.skipped = isSequence ? each.skipped && part.skipped : each.skipped || part.skipped
    }
  } else if ('body' in each) {
    const { body, kind } = each
    evaluate(body, marks, place)
    each.consumes = kind === 'repeat' && body.consumes
    each.skipped = kind === 'repeat' ? body.skipped : (body.consumes || body.skipped) === (kind === 'ahead')
  } else each.skipped = place[each.kind]
}

/** Sets the marks for one more character. `follows` says whether all after the node matches. */
function shift(each: Node, follows: boolean, character: string, marks: number[]): void {
  if (each.kind === 'character') marks[each.index] = Number(follows && each.pattern.test(character))
  else if ('body' in each) shift(each.body, each.kind !== 'repeat' || follows || each.consumes, character, marks)
  else if ('parts' in each) {
    for (const part of each.parts) {
      shift(part, follows, character, marks)
      if (each.kind === 'sequence') follows = part.consumes || (part.skipped && follows)
    }
  }
}

/**
 * `test` for the anchored expression of a glob, in time proportional to the text.
 * What is no glob syntax matches nothing: lookbehinds, backreferences and word boundaries.
 */
export function linearTest(expression: RegExp): (text: string) => boolean {
  const { root, size } = parse(expression)
  const states = new Map<string, State>()
  const end: State = { marks: '', before: new Map() }

  function step(state: State, character: string): State {
    const list = new Array<number>(size)
    evaluate(root, state.marks, { start: false, end: state === end })
    shift(root, true, character, list)
    if (states.size >= MAX_CACHED_STATES) {
      states.clear()
      end.before.clear()
    }
    const marks = list.join('')
    const next = states.get(marks) ?? { marks, before: new Map() }
    states.set(marks, next)
    state.before.set(character, next)
    return next
  }

  return (text) => {
    const characters = expression.unicode ? [...text] : text
    let state = end
    for (let index = characters.length - 1; index >= 0; index--) {
      const character = characters[index] ?? ''
      state = state.before.get(character) ?? step(state, character)
    }
    if (state.accepts === undefined) evaluate(root, state.marks, { start: true, end: state === end })
    return (state.accepts ??= root.consumes || root.skipped)
  }
}
