/** The held name that is most like `name`; the first in a tie. Null when none is held. */
export function nearestName(name: string, held: readonly string[]): string | null {
  // A name that slipped mostly differs in a number, while its siblings differ in a word, so letters count first.
  const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}]/gu, '')
  const [nearest] = held
    .map((other) => ({ other, first: editDistance(letters(name), letters(other)), second: editDistance(name, other) }))
    .sort((a, b) => a.first - b.first || a.second - b.second)
  return nearest?.other ?? null
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index)
  for (let at = 0; at < a.length; at++) {
    const above = row
    let left = at + 1
    row = above.map((cost, index) => {
      if (index > 0) left = Math.min(left + 1, cost + 1, (above[index - 1] ?? 0) + Number(a[at] !== b[index - 1]))
      return left
    })
  }
  return row[b.length] ?? 0
}
