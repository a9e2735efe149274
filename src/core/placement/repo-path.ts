const NEVER_BUILT = /^(_*(test[-_]?)?fixtures?_*|test[-_]?(data|resources)|__mocks__|vendor|bower_components)$/i
const SELDOM_BUILT =
  /^(_*tests?_*|e2e|specs?|examples?|samples?|demos?|docs?|bench(es|marks?)?|perf|fuzz(ing|ers?)?|playgrounds?)$/i
/** As in `Shop.UnitTests`, `MicroBenchmarks` and `load-tests`: the last word of a name says what the folder is. */
const SELDOM_BUILT_ENDING =
  /(?:[._-](?:tests|e2e|examples|samples|bench(?:marks?)?|perf)|(?:Tests|\.Test|Samples|Examples|Benchmarks?))$/

/** How likely a file is to have gone into the artifact. Lower is likelier. */
export const STANDING = { product: 0, aside: 1, fixture: 2 } as const

/** Empty for a file in the root. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')))
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

/** Every folder that holds the file, the nearest first and the root last. */
export function foldersAbove(path: string): string[] {
  const folders = []
  for (let folder = folderOf(path); folder; folder = folderOf(folder)) folders.push(folder)
  return [...folders, '']
}

/** The number of leading folders that two files share. */
export function nearness(a: string, b: string): number {
  let shared = 0
  for (let at = 0; at < a.length && a[at] === b[at]; at++) if (a[at] === '/') shared++
  return shared
}

/** As `acme-api-1.0.0.tgz` is after `packages/api`. */
export function isNamedAfterFolder(file: string, folder: string): boolean {
  const wordsOf = (path: string): string => `-${nameOf(path).toLowerCase().replace(/[_.]/g, '-')}-`
  return folder !== '' && wordsOf(file).includes(wordsOf(folder))
}

/** Folders that also hold the artifact do not count: an example that is scanned is the product. */
export function standingOf(file: string, artifactFile: string): number {
  const folders = file.split('/').slice(nearness(file, artifactFile), -1)
  const isFixture = (folder: string, at: number): boolean =>
    NEVER_BUILT.test(folder) || (folder === 'resources' && folders[at - 1] === 'test')
  if (folders.some(isFixture)) return STANDING.fixture
  const isAside = (folder: string): boolean =>
    SELDOM_BUILT.test(folder) || (SELDOM_BUILT_ENDING.test(folder) && !isNamedAfterFolder(artifactFile, folder))
  return folders.some(isAside) ? STANDING.aside : STANDING.product
}

/** Whether it lies in a folder where projects keep what they ship. */
export function isInSourceFolder(file: string): boolean {
  return /^(src|source|apps?|packages|services)\//i.test(file)
}

/** Forward slashes, and no empty or `.` segments. */
export function segmentsOf(path: string): string[] {
  return path.split(/[\\/]/).filter((segment) => segment !== '' && segment !== '.')
}
