/** The result's findings and SARIF's results are this deep: the file, a list, its item, and a list in that. */
const SPLIT_LEVELS = 4

/** `JSON.stringify` and a line end, in small pieces, so that a large file is never whole in memory. */
export function* jsonPieces(value: unknown, indent = ''): Generator<string> {
  yield* piecesOf(value, indent, indent === '' ? '' : '\n', SPLIT_LEVELS)
  yield '\n'
}

function* piecesOf(value: unknown, indent: string, lineStart: string, levels: number): Generator<string> {
  const isOpened = levels > 0 && typeof value === 'object' && value !== null
  const members = isOpened ? Object.entries(value).filter(([, member]) => member !== undefined) : []
  if (members.length === 0) {
    yield JSON.stringify(value, null, indent).replaceAll('\n', lineStart)
    return
  }

  const isList = Array.isArray(value)
  let separator = isList ? '[' : '{'
  for (const [name, member] of members) {
    yield separator + lineStart + indent + (isList ? '' : `${JSON.stringify(name)}:${indent && ' '}`)
    yield* piecesOf(member, indent, lineStart + indent, levels - 1)
    separator = ','
  }
  yield lineStart + (isList ? ']' : '}')
}
