import { COMMIT, END, PLATFORM, PROCESSOR, START, wordsOf } from './name-words.js'
import { isPreview } from './names.js'
import { readPackageFile } from './package-formats.js'
import { parseTag } from './tags.js'
import { cutAt, cutVersion, withoutMarks, type Cut } from './version-in-name.js'

/** What a run knows that a build may have put in a file's name. */
export interface BuildFacts {
  tag: string | null
  /** The version being stored, which can be a preview such as `pr-7`. */
  version: string | null
  pullRequest: number | null
  branch: string | null
  commit: string | null
}

/** No file system takes a longer name, and git no longer part of a ref. */
const MAX_LENGTH = 255

const PULL_REQUEST = new RegExp(
  `${START}v?(?:(?:pr|mr|pull|pull-?request)[-._]?\\d{1,10}(?:[-_]merge)?|\\d{1,10}[-_]merge)${END}`,
  'i',
)
const DATE = '20\\d\\d[-_](?:0\\d|1[0-2])[-_][0-3]\\d(?:[-_t][0-2]\\d(?:[-_]?[0-5]\\d){1,2}z?)?'
/** The five digits after `win10` are the build of Windows that the file is for. */
const COUNTER = '[br]\\d{4,6}|(?<!win(?:dows)?[-_]?1[01].)\\d{5,6}'
/** Marks of a build that can stand anywhere: `app-SNAPSHOT.zip`, `app-abc1234.zip`, `app_build_4172.zip`. */
const LONE_MARK = new RegExp(
  `[-._+](?:snapshot|nightly|dirty|(?:sha[-.]|commit[-.])?${COMMIT}|${DATE}|${COUNTER})${END}|` +
    `(?<=${START}build)[-._]?(?!(?:${PROCESSOR})${END})\\d{1,6}(?:\\.\\d{1,6})?${END}`,
  'gi',
)
/** Words that tell siblings apart, even on a branch of that name. */
const VARIANT = new RegExp(`^(?:${PLATFORM}|linux|windows|win|darwin|mac|arm|amd|x|aarch|debug|release)[-_\\d]*$`, 'i')

/**
 * A name that is the same in every build, and differs between siblings.
 * A preview cannot tell the version in `7z2602.exe` from the model in `esp8266.bin`, nor the branch `docs` from the
 * word in `app-docs.zip`. There `held`, the project's packages, settles it.
 */
export function packageNameOf(fileName: string, build: BuildFacts, held: readonly string[] = []): string {
  if (fileName.length > MAX_LENGTH) return fileName
  const releases = [build.tag, build.version].filter((name) => name !== null).filter((name) => !isPreview(name))
  const known = releases.map((name) => parseTag(name)?.text ?? name.slice(0, MAX_LENGTH))
  const label = build.branch ?? known.find((name) => !/\d/.test(name)) ?? null
  const name = nameOf(fileName, known, { ...build, branch: label })
  if (known.length > 0 || held.length === 0) return name

  const numbers = fileName.match(/\d+(?:([-._])\d+(?:\1\d+)*)?/g) ?? []
  const readings = [
    nameOf(fileName, [], { ...build, branch: null, pullRequest: null }),
    name,
    ...numbers.map((number) => nameOf(fileName, [number], build)),
    ...withoutLabel(fileName).map((shorter) => nameOf(shorter, [], build)),
  ]
  return readings.find((reading) => held.includes(reading)) ?? name
}

/** Any words can label the placeholder `0.0.0`. After a real version, `devel` is a label or a file of headers. */
const LABEL = /(?<=(?<!\d\.?)0\.0\.0)(?=-)(?:[-.][a-z]+(?![a-z\d])){1,4}(?=[-._+])|(?<=\d\.\d{1,14})-devel(?=[-._+])/i

/** The file's name with ever more words cut from what may be a preview's label, as in `app-0.0.0-use.local.tgz`. */
export function withoutLabel(fileName: string): string[] {
  const cut = cutAt(fileName, LABEL)
  if (cut === null) return []
  const words = fileName.slice(cut.before.length, -cut.after.length).split(/(?=[-.])/)
  const variant = words.findIndex((word) => VARIANT.test(word.slice(1)) || word === '.tar')
  return words
    .slice(0, variant < 0 ? undefined : variant)
    .map((_, index) => cut.before + words.slice(index + 1).join('') + cut.after)
}

function nameOf(fileName: string, known: string[], { branch, commit, pullRequest }: BuildFacts): string {
  const packaged = readPackageFile(fileName)
  if (packaged) {
    const ofBuild = new Set([...known, branch ?? ''].flatMap(wordsOf))
    const targets = packaged.targets.filter((target) => !wordsOf(target).every((word) => ofBuild.has(word)))
    // Some packages, such as kernels, repeat the version in their name.
    const repeated = /\d\.\d+\.\d/.test(packaged.name) ? cutVersion(packaged.name, known) : null
    return [repeated ? closeUp(repeated) : packaged.name, ...targets].join('-') + packaged.ending
  }

  const ofBranch = branchPattern(branch)
  // A branch such as `fix/1.2.3` is in no name by chance, and must not be taken for the version.
  const labels = [branch?.includes('/') ? ofBranch : null, PULL_REQUEST, commitPattern(commit)]
  const name = labels.reduce(without, fileName)
  const cut = cutVersion(name, known)
  let rest: string
  if (cut) {
    // After a version, one plain word is likelier a variant, as in `app-1.2.3-docs.zip`, than a branch.
    const isPlainWord = /^(?!(?:main|master|trunk)$)[a-z]+$/i.test(branch ?? '')
    const after = withoutMarks(cut.after)
    const next = ofBranch && cutAt(after, ofBranch)
    const isBranch = next?.before.length === 1 && (!isPlainWord || /^\.\d+\b/.test(next.after))
    rest = closeUp({ before: cut.before, after: isBranch ? next.after : after })
  } else {
    const number =
      pullRequest === null ? null : new RegExp(`(?<=[a-z][-_])(?!(?:${PROCESSOR})\\D)${pullRequest}(?=[-._])`, 'i')
    rest = [ofBranch, name === fileName ? number : null].reduce(without, name)
  }
  return rest.replace(LONE_MARK, '') || fileName
}

/** Joins what stands around a version. */
function closeUp({ before, after }: Cut): string {
  return join({ before, after: withoutMarks(after) })
}

function join({ before, after }: Cut): string {
  const start = before.replace(/[-._@+~ ]$/, '')
  return start === '' ? after.replace(/^[-._ ]/, '') : start + after
}

function without(name: string, part: RegExp | null): string {
  const cut = part && cutAt(name, part)
  return cut ? join(cut) : name
}

/** Builds replace or drop a branch's punctuation. A name's first word and its extension are never the branch. */
function branchPattern(branch: string | null): RegExp | null {
  const words = branch?.slice(0, MAX_LENGTH).match(/[a-z0-9]+/gi)
  if (!words || VARIANT.test(words.join('-'))) return null
  return new RegExp(`(?<=[-._+~])(?:branch-)?${words.join('[-._+~]{0,2}')}(?=[-._+~])`, 'i')
}

function commitPattern(commit: string | null): RegExp | null {
  const start = /^[0-9a-f]{6}/i.exec(commit ?? '')?.[0]
  if (start === undefined) return null
  // `git describe` counts the commits since the tag before it.
  return new RegExp(`${START}(?:\\d{1,6}-g|sha[-.]|commit[-.]|git|g)?${start}[0-9a-f]{0,58}${END}`, 'i')
}
