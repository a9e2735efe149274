import { maskHashes } from './hashes.js'

// Stored package names and the fingerprints of open alerts rest on these patterns, so they must not change.
const END = '(?![a-z0-9])'
const PRERELEASE_WORDS = 'alpha|beta|rc|preview|pre|pr|dev|snapshot|nightly|canary|next|experimental|post|build|dirty'
const QUALIFIERS = [
  `[-._~+]?(?:${PRERELEASE_WORDS})(?:[-.]?\\d{1,14})?`,
  '[-.]?(?:a|b|m|cr|sp)\\d{1,4}',
  '\\.(?:final|release|ga|d\\d{8})',
  '[-._~+]g?[0-9a-f]{7,40}',
  // A revision or a build number, unless it names a processor or starts a full version of its own.
  `[-.+](?!(?:32|64|86|386|686)${END}|(?<=-)\\d{1,6}\\.\\d{1,6}\\.\\d)\\d{1,6}`,
]
const NUMBERS = '\\d{1,14}(?:\\.\\d{1,14}){1,5}'
// The bounds keep matching linear on hostile names.
const VERSION = new RegExp(`(?<![a-z0-9])v?(${NUMBERS})(?:(?:${QUALIFIERS.join('|')})${END}){0,8}${END}`, 'gi')

/** Marks of a build that can stand without a version: `app-SNAPSHOT.zip`, `app-abc1234.zip`. */
const LONE_MARK = new RegExp(`[-._+](?:snapshot|(?!ed25519)g?(?=[a-f]{0,39}\\d)[0-9a-f]{7,40})${END}`, 'gi')

/** After one of these, a short number says what the file is built for. */
const PLATFORM =
  /(?:ubuntu|debian|alpine|centos|rhel|fedora|macosx?|osx|ios|android|python|py|node|cuda|jdk|net)[-_.]$/i

const ADDRESS_AS_NAME = /^\d{1,3}(?:\.\d{1,3}){3}(?:\.[a-z]|$)/i

function versionsIn(name: string): RegExpExecArray[] {
  return [...name.matchAll(VERSION)].filter((match) => isFull(match) || !followsPlatform(name, match.index))
}

function followsPlatform(name: string, index: number): boolean {
  return PLATFORM.test(name.slice(Math.max(0, index - 9), index))
}

function isFull(match: RegExpExecArray): boolean {
  return (match[1] ?? '').split('.').length > 2
}

/** A name can hold other numbers too, as in `lib_2.13-1.0.0.jar`, so the first full version wins. */
function ownVersion(name: string): RegExpExecArray | undefined {
  const matches = versionsIn(name)
  return matches.find(isFull) ?? matches[0]
}

/** The version in a file's name, or null. */
export function versionInFileName(name: string): string | null {
  return ownVersion(name)?.[0] ?? null
}

/** The package name that the first release gave a file. A project that holds a package under it keeps it. */
export function earlierPackageName(name: string): string {
  const match = ownVersion(name)
  let rest = name
  if (match) {
    const before = name.slice(0, match.index).replace(/[-._@ ]$/, '')
    const after = name.slice(match.index + match[0].length)
    rest = before === '' ? after.replace(/^[-._ ]/, '') : before + after
  }
  return rest.replace(LONE_MARK, '') || name
}

/** A path inside an artifact with its versions and hashes masked, so that it is the same in the next build. */
export function maskVersions(path: string): string {
  return path
    .split(/[\\/]/)
    .map((segment, index, all) => maskHashes(maskSegment(segment), index < all.length - 1))
    .join('/')
}

function maskSegment(segment: string): string {
  if (ADDRESS_AS_NAME.test(segment) && !/^[\d.]+$/.test(segment)) return segment
  return segment
    .replace(VERSION, (text: string, numbers: string, index: number) =>
      numbers.split('.').length === 2 && followsPlatform(segment, index) ? text : '{v}',
    )
    .replace(/(\.so\.)\d+$/, '$1{v}')
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
}
