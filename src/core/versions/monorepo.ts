import { versionInFileName } from './file-names.js'
import { compareNumbers, compareVersions } from './order.js'
import { parseTag } from './tags.js'

/** Words of a prefix that name no package. */
const GENERIC = /^(?:releases?|rel|versions?|ver|tags?|builds?|nightly|rc|alpha|beta|preview|stable|r|v\d*)$/

const partsOf = (text: string): string[] => text.toLowerCase().match(/[a-z0-9]+/g) ?? []

/** The words of the package that a prefix names: `web` for `@acme/web@` and `packages/web/v2/`, none for `rel-`. */
function nameIn(prefix: string): string[] {
  const folders = prefix.split('/').map((folder) => partsOf(folder).filter((word) => !GENERIC.test(word)))
  return folders.findLast((words) => words.length > 0) ?? []
}

export function namesPackage(prefix: string): boolean {
  return nameIn(prefix).length > 0
}

/** The prefixes whose package a file or package name carries. `tokio-util.crate` is `tokio-util-`'s, not `tokio-`'s. */
export function prefixesNamedBy(name: string, prefixes: Iterable<string>): string[] {
  const text = `-${partsOf(name.replace(/(?:\.tar)?\.[a-z]\w*$/i, '')).join('-')}-`
  const fits = [...new Set(prefixes)].flatMap((prefix) => {
    const words = `-${nameIn(prefix).join('-')}-`
    const at = text.indexOf(words)
    return at < 0 || words === '--' ? [] : [{ prefix, rank: [at + words.length, words.length] }]
  })
  const [best] = fits.sort((a, b) => compareNumbers(b.rank, a.rank))
  return fits.filter(({ rank }) => compareNumbers(rank, best?.rank ?? []) === 0).map(({ prefix }) => prefix)
}

/**
 * The tag of another package of the repository, when the file carries its name and a version that is not that of `tag`.
 * That tag may not exist yet.
 */
export function siblingTagOf(fileName: string, tag: string, tags: readonly string[]): string | null {
  const own = parseTag(tag)
  const carried = parseTag(versionInFileName(fileName) ?? '')
  if (own === null || carried === null || compareVersions(carried, own) === 0) return null
  const versions = [tag, ...tags].flatMap((name) => parseTag(name) ?? [])
  const named = prefixesNamedBy(
    fileName,
    versions.map(({ prefix }) => prefix),
  )
  if (named.includes(own.prefix)) return null
  const theirs = versions.filter(({ prefix }) => named.includes(prefix))

  // A repository that went from `shop-1.0.0` to `v1.1.0` has one package.
  const ours = versions.filter(({ prefix }) => prefix === own.prefix)
  const [highest] = theirs.toSorted((a, b) => compareVersions(b, a))
  const wasRenamed = highest && !/[@/]/.test(highest.prefix) && ours.every((each) => compareVersions(highest, each) < 0)
  if (wasRenamed && !namesPackage(own.prefix)) return null

  // A file's version can have a revision that its tag lacks.
  const sameNumbers = theirs.filter(({ numbers }) => compareNumbers(numbers, carried.numbers) === 0)
  const sibling =
    sameNumbers.find((each) => compareVersions(each, carried) === 0) ??
    (compareNumbers(own.numbers, carried.numbers) === 0 ? undefined : sameNumbers[0])
  if (sibling) return sibling.prefix + sibling.text

  // No tag confirms the version, so it must be plain that the repository has several packages.
  const isMonorepo = highest && (namesPackage(own.prefix) || /[@/]/.test(highest.prefix))
  const carriesOwn = `.${fileName.match(/\d+/g)?.map(BigInt).join('.')}.`.includes(`.${own.numbers.join('.')}.`)
  if (!isMonorepo || carriesOwn || compareNumbers(own.numbers, carried.numbers) === 0) return null
  return highest.prefix + (/^v/i.exec(highest.text)?.[0] ?? '') + carried.text.replace(/^v/i, '')
}
