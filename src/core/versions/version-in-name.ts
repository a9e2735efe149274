import { COMMIT, END, PLATFORM, PRERELEASE, PROCESSOR, START, SYSTEM, wordsOf } from './name-words.js'

/** A name without a part of it. */
export interface Cut {
  before: string
  after: string
}

const pattern = (source: string): RegExp => new RegExp(source, 'i')

const NUMBER = '\\d{1,14}'
const NO_PLATFORM_BEFORE = `(?<!(?<![a-z])(?:${PLATFORM})[-_.]?)`
const NO_PLATFORM_JOINED = `(?<!(?<![a-z])(?:${PLATFORM}))`
const PART = `\\.(?!7z${END}|(?:32|64)-?bit)${NUMBER}(?!\\d)`
const LATER_PARTS = `(?:(?!\\.(?=\\d{0,39}[a-f])[0-9a-f]{6,40}${END})${PART}){0,4}`
const FULL = `${START}v?${NUMBER}(?:${PART}){2}${LATER_PARTS}`
const SHORT = `${START}(?:v|(?<!\\d\\.(?<!(?:${PROCESSOR})\\.)))${NUMBER}${PART}`
/** Mods put the game's version before their own, as in `mod-1.20.1-forge-3.4.0.jar`. */
const MINECRAFT = '1\\.(?:[78]|1[2-9]|2\\d)\\.\\d\\d?-(?:(?:neo)?forge-|fabric-)?v?\\d{1,4}\\.\\d.{0,80}\\.jar$'
const NOT_INSIDE = `(?!(?<=${START}v?${NUMBER}\\.)\\d)`

/** A name can hold other numbers too, as in `lib_2.13-1.0.0.jar`, so the fullest form wins. */
const DOTTED = [
  `${NO_PLATFORM_BEFORE}${NOT_INSIDE}(?!${MINECRAFT})${FULL}`,
  `${NOT_INSIDE}${FULL}`,
  `${NO_PLATFORM_BEFORE}${SHORT}`,
].map(pattern)

/** Forms that are a version only where the name has no plainer one: `App1.2.3`, `1_92_0`, `22-ea`, `java-4.1`. */
const UNUSUAL = [
  `${NO_PLATFORM_JOINED}(?:${START}[a-z]|v|(?<=[a-z]))${NUMBER}(?:${PART}){2}${LATER_PARTS}`,
  `${NO_PLATFORM_BEFORE}(?:${START}v)?(?<!\\d)(?!(?:${PROCESSOR})\\D)\\d{1,4}([-_])\\d{1,4}(?:\\1(?!(?:${PROCESSOR})\\D)${NUMBER}(?!\\d)){1,3}`,
  `${NO_PLATFORM_BEFORE}${START}(?:v?(?!${PROCESSOR})\\d{1,4}(?=-(?:ea|alpha|beta|rc)(?![a-z])))`,
  `(?<!(?:${SYSTEM})[-_.])${SHORT}`,
].map(pattern)

/** A number after the version is a revision, unless it names a processor, a year's edition or a Java release. */
const TARGET = `(?:${PROCESSOR}|20[123]\\d)${END}|(?<=-)(?:[89]|[123]\\d)(?:-[a-z]{1,20}){0,3}\\.[jwe]ar$`
const OWN_VERSION = `(?<=[-+])(?:(?:(?<=-)\\d\\d?|1)\\.\\d\\d?${END}|\\d{1,6}\\.\\d{1,6}\\.\\d)`
const MARKS = [
  '-\\d{8}\\.\\d{6}-\\d{1,6}',
  '-(?:rev|r)?\\d{1,6}-g[0-9a-f]{7,40}',
  '[-._~+]?snapshot',
  '_[0-2]\\d-[0-5]\\d',
  `[-._~+]?(?:${PRERELEASE}|hotfix|post|build|dirty|stable|esr)(?:(?:\\.|[-_](?!(?:${PROCESSOR})${END}))?${NUMBER}(?:[0-9a-f]{7,40})?)?`,
  '(?:[-.]?(?:[abm]|sp|patch)|p)\\d{1,4}|[a-z]',
  '\\.(?:final|release|ga|d\\d{8}|r\\d{1,6}|(?=[a-f]{0,5}\\d)[0-9a-f]{6})',
  `[-._~+](?:${COMMIT}|g?[0-9a-f]{7,40})`,
  // Build metadata, as in `+native.3.6.3`. A mod names its loader and game there.
  `\\+(?!(?:${PLATFORM})\\.|.{0,80}\\.jar$)[a-z0-9]{0,20}[a-z](?:${PART}){1,4}`,
  `[-.+](?!${TARGET}|${OWN_VERSION})\\d{1,6}`,
  `[-_ ]?\\((?!${TARGET})${NUMBER}\\)`,
]
const LEADING_MARKS = pattern(`^(?:(?:${MARKS.join('|')})${END}){0,10}`)

/** What follows a version, without the prerelease marks, revisions and hashes that belong to it. */
export function withoutMarks(after: string): string {
  return after.replace(LEADING_MARKS, '')
}

export function cutAt(name: string, part: RegExp): Cut | null {
  const match = part.exec(name)
  return match && { before: name.slice(0, match.index), after: name.slice(match.index + match[0].length) }
}

/** Finds the version in a name. Each of `known` is a version that the build may have put there, in any spelling. */
export function cutVersion(name: string, known: readonly string[]): Cut | null {
  const spellings = known.flatMap((version) => spellingsOf(version) ?? [])
  const attempts = [...spellings.map(({ sure }) => sure), ...DOTTED, ...spellings.map(({ any }) => any), ...UNUSUAL]
  return attempts.reduce<Cut | null>((cut, attempt) => cut ?? cutAt(name, attempt), null)
}

const MAX_SUFFIX_WORDS = 24

/** `sure` cannot be a coincidence. `any` can, as in `7z2602` for 26.02, so a dotted version comes before it. */
function spellingsOf(version: string): Record<'sure' | 'any', RegExp> | null {
  const [, core, , suffix = ''] = /(\d+(?:([-._])\d+(?:\2\d+){0,4})?)(.*)/.exec(version) ?? []
  if (core === undefined) return null
  const numbers = wordsOf(core).map((number) => `0?${number.replace(/^0(?=\d)/, '')}`)
  const rest = wordsOf(suffix)
    .slice(0, MAX_SUFFIX_WORDS)
    .reduceRight((later, word) => `(?:[-._+~]{0,2}${word}${later})?`, '')
  const lead = `(?:${START}[a-z]|v)?(?<!\\d)${NOT_INSIDE}`
  const ending = `${core.length > 1 ? '(?!\\d)' : END}(?:${rest}${END})?`
  // A counter or a date often stands beside a version, as in `app-1.2.3-457.zip`.
  const isSure = numbers.length > 1 && !/^\d{4}-/.test(core)
  const guard = numbers.length > 2 ? NO_PLATFORM_JOINED : NO_PLATFORM_BEFORE
  const noProcessor = `(?!(?:${PROCESSOR})(?![-._]?\\d)|86[-_]64)`
  const spelled = numbers.reduce((start, number, index) => {
    const canBeLeftOut = index > 1 && numbers.slice(index).every((later) => later === '0?0')
    return `${start}(?:[-._]?${number})${canBeLeftOut ? '?' : ''}`
  })
  return {
    sure: pattern(isSure ? `${lead}${guard}${noProcessor}${numbers.join('[-._]')}${ending}` : '(?!)'),
    // A single digit inside a word, as in `s3cmd`, is part of the word.
    any: pattern(
      `${core.length > 1 ? lead : `${START}v?`}${NO_PLATFORM_JOINED}${noProcessor}${spelled}(?!\\.\\d{1,14}${END})${ending}`,
    ),
  }
}
