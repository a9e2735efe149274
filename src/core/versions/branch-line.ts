import { parseTag } from './tags.js'

const LINE =
  /^(?:(?:releases?|maint(?:enance)?|support|stable|hotfix|lts)[/_-])?v?(\d+(?:[._-]\d+)*)(?:\.x)*(?:[_-](?:stable|lts|maint\w*))?$/i

/** Whether a branch is named for a line of versions, such as `release/1.x`, that ends below this tag. */
export function isBeyondLine(tag: string, branch: string): boolean {
  const line = LINE.exec(branch)?.[1]?.split(/[._-]/).map(Number) ?? []
  const numbers = parseTag(tag)?.numbers ?? []
  const differences = line.map((number, index) => Number(numbers[index] ?? 0) - number)
  return (differences.find((difference) => difference !== 0) ?? 0) > 0
}
