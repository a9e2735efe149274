import { remember } from '../maps.js'
import { compareText, filesToCover, type ArtifactFile, type Component, type Finding } from '../model/finding.js'
import { packageKey, parsePurl, type Purl } from '../model/purl.js'
import type { Note } from '../model/result.js'
import { advisoryKey } from './aliases.js'
import { KeyIndex, type Keys } from './key-index.js'
import { namesPackage } from './package-pattern.js'
import { fixedPartsOf, pathMatcher, spellingOf } from './path-pattern.js'
import type { Aliases, Waiver } from './policy.js'
import { describeWaiver } from './waiver-notes.js'

/** The artifact that findings belong to. */
export interface Subject {
  package: string
  sha256: string | null
}

/** Of the waivers that a finding needs, the one that runs out first. */
export type Cover = NonNullable<Finding['waiver']>

type Keyed = Purl & { key: string }

/** No glob that is about some part of an artifact matches both. */
const UNLIKE_PATHS = ['q7/z9/k.x3', 'w4/e.r8']

export class WaiverMatcher {
  readonly used = new Map<Waiver, Set<Finding>>()
  private readonly advisories = new Map<Waiver, Set<string>>()
  private readonly globs = new Map<string, (path: string) => boolean>()
  private readonly purls = new Map<string, Keyed | null>()
  private readonly fixedParts = new Map<string, string[]>()
  private readonly byFile = new Map<ArtifactFile, Waiver[]>()
  private readonly longestFirst: Waiver[]
  private readonly ranks: Map<Waiver, number>
  private readonly index: KeyIndex<Waiver>
  private readonly goesByPath: boolean
  private readonly byRank = (a: Waiver, b: Waiver): number => (this.ranks.get(a) ?? 0) - (this.ranks.get(b) ?? 0)

  constructor(
    waivers: readonly Waiver[],
    private readonly subject: Subject,
    private readonly today: string,
    /** The artifact's paths that look like globs. */
    private readonly globLikePaths: readonly string[],
    private readonly aliases: Aliases | undefined,
  ) {
    this.longestFirst = waivers
      .map((waiver) => ({ waiver, wording: wordingOf(waiver) }))
      .sort((a, b) => compareText(b.waiver.expires, a.waiver.expires) || compareText(a.wording, b.wording))
      .map(({ waiver }) => waiver)
    this.ranks = new Map(this.longestFirst.map((waiver, rank) => [waiver, rank]))
    this.index = new KeyIndex(waivers, (waiver) => this.waysToFind(waiver))
    this.goesByPath = waivers.some(({ path }) => path !== undefined)
  }

  /**
   * A finding is covered when each of its files is, under each of `rules`. A waiver for one of them is not enough, but
   * its end counts all the same. Otherwise a stricter level, which adds rules, would hand the finding to `only-new`.
   * The files that no waiver covers come first, then those whose waiver ends soonest, since lists of them are cut short.
   */
  apply(finding: Finding, rules: readonly string[]): Pick<Finding, 'waiver' | 'files' | 'path'> {
    const { files, path } = finding
    if (this.longestFirst.length === 0) return { waiver: null, files, path }
    const fits = (waiver: Waiver): boolean => this.fitsFinding(waiver, finding)
    const general = [...this.index.unfiled, ...this.index.under(this.keysOf(finding))].filter(fits)
    const covering = new Set<Waiver>()
    const needed = new Set<Waiver | undefined>()
    const ends = new Map<ArtifactFile, string>()
    for (const file of filesToCover(finding)) {
      const fitting = [
        ...general.filter((waiver) => this.fitsFile(waiver, file)),
        ...this.filedFor(file).filter(fits),
      ].sort(this.byRank)
      for (const waiver of fitting) covering.add(waiver)
      const own = (rules.length > 0 ? rules : [finding.id]).map((rule) =>
        fitting.find((waiver) => waiver.rule?.some((named) => sameWord(named, rule)) ?? true),
      )
      for (const waiver of own) needed.add(waiver)
      ends.set(file, own.map((waiver) => waiver?.expires ?? '').sort()[0] ?? '')
    }
    for (const waiver of covering) remember(this.used, waiver, () => new Set()).add(finding)
    const sorted = needed.size > 1 ? files.toSorted((a, b) => compareText(ends.get(a) ?? '', ends.get(b) ?? '')) : files
    return {
      waiver: this.coverBy(finding, needed, covering),
      files: sorted,
      path: sorted[0] === files[0] ? path : (sorted[0]?.path ?? ''),
    }
  }

  /** `needed` holds undefined where a file or a rule has no waiver. */
  private coverBy(finding: Finding, needed: Set<Waiver | undefined>, covering: Set<Waiver>): Cover | null {
    const waiver = [...needed]
      .filter((each) => each !== undefined)
      .sort(this.byRank)
      .at(-1)
    if (waiver === undefined) return null
    const { reason, expires, owner, ticket, justification } = waiver
    const expired = expires < this.today
    if (needed.has(undefined) && !expired) return null
    // Where one waiver only accepts the risk, the finding is not known to be harmless.
    const isJustified = [...covering].every((each) => each.justification || (!expired && each.expires < this.today))
    const key = advisoryKey(finding.id, this.aliases)
    const aliases = [...new Set([...covering].flatMap((each) => each.advisory ?? []))]
      .filter((id) => !sameWord(id, finding.id) && advisoryKey(id, this.aliases) === key)
      .sort()
    return {
      ...{ reason, expires, expired },
      ...(aliases.length > 0 && { aliases }),
      ...(owner !== undefined && { owner }),
      ...(ticket !== undefined && { ticket }),
      ...(justification && isJustified && { justification }),
    }
  }

  /** A warning for each waiver in force that names nothing to narrow it down. `judged` are the artifact's findings. */
  catchAllNotes(judged: readonly Finding[]): Note[] {
    const catchAlls = this.longestFirst.filter((waiver) => waiver.expires >= this.today && this.isCatchAll(waiver))
    return catchAlls.map((waiver) => {
      const matched = new Set([...(this.used.get(waiver) ?? [])].map(({ fingerprint }) => fingerprint))
      const count = judged.filter((each) => each.waiver?.expired === false && matched.has(each.fingerprint)).length
      const waived = `${count} finding${count === 1 ? '' : 's'}`
      const message = `${describeWaiver(waiver)} could match everything, and waives ${waived}. Narrow it with \`advisory\` or \`rule\`.`
      return { level: 'warning', message }
    })
  }

  private isCatchAll({ rule, advisory, purl, package: name, path, sha256 }: Waiver): boolean {
    const named = this.parsed(purl)
    return (
      rule === undefined &&
      advisory === undefined &&
      (named === null || (named.name === '*' && named.namespace === '' && named.version === '')) &&
      (name === undefined || name === this.subject.package) &&
      (sha256 === undefined || sha256 === this.subject.sha256) &&
      (path === undefined || UNLIKE_PATHS.every(pathMatcher(path)))
    )
  }

  /** Thousands of waivers cannot each be tried on thousands of findings. The first letter of a key is its kind. */
  private waysToFind(waiver: Waiver): Keys[] {
    const { advisory, rule, purl, package: name, path, sha256 } = waiver
    const named = this.parsed(purl)
    const narrow = [
      named && named.name !== '*' && [`p${named.key}`],
      advisory && [...this.advisoriesOf(waiver)].map((key) => `a${key}`),
      sha256 !== undefined && sha256 !== this.subject.sha256 && [`s${sha256}`],
      name !== undefined && name !== this.subject.package && [`n${name.toLowerCase()}`],
      ...this.fixedPartsOf(path).flatMap((part) => piecesOf(part).map((piece) => [piece])),
    ].filter((keys) => Array.isArray(keys))
    // One rule can be that of every finding.
    return narrow.length > 0 || rule === undefined ? narrow : [rule.map((id) => `r${id.toLowerCase()}`)]
  }

  private keysOf({ id, rules, component }: Finding): Keys {
    const purl = this.parsed(component?.purl)
    return [
      `a${advisoryKey(id, this.aliases)}`,
      `p${purl?.key}`,
      ...[id, ...rules].map((rule) => `r${rule.toLowerCase()}`),
      ...namesOf(component, purl).map((name) => `n${name.toLowerCase()}`),
    ]
  }

  /** The waivers that are filed under a hash or a piece of a path, and fit this file. */
  private filedFor(file: ArtifactFile): Waiver[] {
    return remember(this.byFile, file, () =>
      this.index
        .under([`s${file.sha256}`, ...(this.goesByPath ? piecesOf(spellingOf(file.path)) : [])])
        .filter((waiver) => this.fitsFile(waiver, file)),
    )
  }

  private fixedPartsOf(glob: string | undefined): string[] {
    return glob === undefined ? [] : remember(this.fixedParts, glob, () => fixedPartsOf(glob))
  }

  private fitsFinding(waiver: Waiver, { id, assessment, rules, advisory, component }: Finding): boolean {
    const { rule, purl, package: name } = waiver
    return (
      (assessment !== 'malware' || waiver.sha256 !== undefined) &&
      (rule === undefined ||
        (advisory ? rules : [id, ...rules]).some((own) => rule.some((each) => sameWord(own, each)))) &&
      (waiver.advisory === undefined || this.advisoriesOf(waiver).has(advisoryKey(id, this.aliases))) &&
      (purl === undefined || isPackage(component, this.parsed(component?.purl), this.parsed(purl))) &&
      (name === undefined ||
        name === this.subject.package ||
        namesOf(component, this.parsed(component?.purl)).some((own) => sameWord(own, name)))
    )
  }

  private advisoriesOf(waiver: Waiver): Set<string> {
    return remember(this.advisories, waiver, () => new Set(waiver.advisory?.map((id) => advisoryKey(id, this.aliases))))
  }

  private parsed(text = ''): Keyed | null {
    return remember(this.purls, text, () => {
      const purl = parsePurl(text)
      return purl && { ...purl, key: packageKey(purl) }
    })
  }

  private fitsFile({ path: glob, sha256 }: Waiver, file: ArtifactFile): boolean {
    if (sha256 !== undefined && sha256 !== file.sha256 && sha256 !== this.subject.sha256) return false
    if (glob === undefined) return true
    const spelling = spellingOf(file.path)
    // Most globs are then never compiled.
    if (!this.fixedPartsOf(glob).every((part) => spelling.includes(part))) return false
    return remember(this.globs, glob, () => pathMatcher(glob, this.globLikePaths))(file.path)
  }
}

/** Each run of four characters, as a key. No other kind of key starts with a slash. */
function piecesOf(text: string): string[] {
  const pieces: string[] = []
  for (let at = 0; at + 4 <= text.length; at++) pieces.push(`/${text.slice(at, at + 4)}`)
  return pieces
}

/** Decides between waivers that end on the same day, so that their order in the file does not. */
function wordingOf({ reason, owner, ticket, justification }: Waiver): string {
  return JSON.stringify([reason, owner, ticket, justification])
}

function sameWord(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase()
}

/** Without a version, a package URL names every version. */
function isPackage(component: Component | null, own: Keyed | null, named: Keyed | null): boolean {
  if (own === null || named === null || !(own.key === named.key || (named.name === '*' && namesPackage(named, own))))
    return false
  return named.version === '' || named.version === (own.version || component?.version)
}

function namesOf(component: Component | null, purl: Purl | null): string[] {
  if (component === null) return []
  const spellings = purl ? [`${purl.namespace}/${purl.name}`, `${purl.namespace}:${purl.name}`] : []
  // `core` must not waive every `@scope/core`, but a Maven artifact is known without its group.
  if (purl && (purl.namespace === '' || purl.type === 'maven')) spellings.push(purl.name)
  return [component.name, ...spellings]
}
