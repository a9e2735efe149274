// Pieces of patterns for the words that builds put in names. Every repeat is bounded, which keeps matching linear.

export const START = '(?<![a-z0-9])'
export const END = '(?![a-z0-9])'

/** The usual marks of a version that is not final. */
export const PRERELEASE =
  'alpha|beta|rc|cr|milestone|preview|prerelease|pre|eap|ea|development|develop|dev|ci|pr|snapshot|nightly|daily|' +
  'weekly|canary|next|insiders|insider|experimental|unstable'

/** The usual marks of a version that mends the one with the same numbers. */
export const PATCH = 'hotfix|bugfix|fix|patch|post|security|update|rev|sp|pl'

/** After one of these, a short number says what the file is built for. */
export const SYSTEM =
  'ubuntu|debian|alpine|centos|rhel|fedora|macosx|macos|osx|ios|android|python|py|node|cuda|jdk|net|glibc'

/** These often say so too, but some also end a product's name, as in `protobuf-java-4.1.jar`. */
export const PLATFORM = `${SYSTEM}|el|fc|manylinux|musllinux|pypy|cp|php|ruby|scala|cu|rocm|java|jre|msvc|vs|gcc|clang|qt|gtk|pg|minecraft|mc|sha`

export const PROCESSOR = '32|64|86|386|390|686'

/** An abbreviated or whole commit. It needs a digit, or it could be a word. */
export const COMMIT = '(?:git|g)?(?!ed25519)(?=[a-f]{0,39}\\d)[0-9a-f]{7,40}'

/** The runs of letters and the runs of digits, in lower case. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\d+|[a-z]+/g) ?? []
}
