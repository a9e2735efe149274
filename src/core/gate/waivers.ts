import { DAY_MS } from '../dates.js'
import { remember } from '../maps.js'
import type { ArtifactFile, Component, Finding } from '../model/finding.js'
import { packageKey, parsePurl, type Purl } from '../model/purl.js'
import type { Note } from '../model/result.js'
import { isSameAdvisory } from './aliases.js'
import { pathMatcher } from './path-pattern.js'
import { WAIVER_CRITERIA, type Aliases, type Waiver } from './policy.js'

/** The artifact that findings belong to. */
export interface Subject {
  package: string
  sha256: string | null
}

export interface Cover {
  /** The waiver that runs out first, of those that are needed. */
  waiver: Waiver
  expired: boolean
}

type Keyed = Purl & { key: string }

const EXPIRY_NOTICE_DAYS = 14

export class WaiverMatcher {
  /** Those that matched some finding, expired or not. */
  readonly used = new Set<Waiver>()
  private readonly globs = new Map<string, (path: string) => boolean>()
  private readonly purls = new Map<string, Keyed | null>()
  private readonly longestFirst: Waiver[]

  constructor(
    waivers: readonly Waiver[],
    private readonly subject: Subject,
    private readonly today: string,
    /** The artifact's paths that look like globs. */
    private readonly globLikePaths: readonly string[],
    private readonly aliases: Aliases | undefined,
  ) {
    this.longestFirst = waivers.toSorted((a, b) => Date.parse(b.expires) - Date.parse(a.expires))
  }

  /** A finding is covered when each of its files is, under each of `rules`. A waiver for one of them is not enough. */
  cover(finding: Finding, rules: readonly string[]): Cover | null {
    const candidates = this.longestFirst.filter((waiver) => this.fitsFinding(waiver, finding))
    if (candidates.length === 0) return null
    const files = finding.files.length > 0 ? finding.files : [{ path: finding.path, sha256: null }]
    const needed = files.flatMap((file) => {
      const fitting = candidates.filter((waiver) => this.fitsFile(waiver, file))
      for (const waiver of fitting) this.used.add(waiver)
      return (rules.length > 0 ? rules : [finding.id]).map((rule) =>
        fitting.find((waiver) => waiver.rule === undefined || sameWord(waiver.rule, rule)),
      )
    })
    if (needed.includes(undefined)) return null
    const waiver = candidates.findLast((candidate) => needed.includes(candidate))
    return waiver ? { waiver, expired: waiver.expires < this.today } : null
  }

  private fitsFinding(waiver: Waiver, { id, assessment, rules, advisory, component }: Finding): boolean {
    const { rule, purl, package: name } = waiver
    return (
      (assessment !== 'malware' || waiver.sha256 !== undefined) &&
      (rule === undefined || (advisory ? rules : [id, ...rules]).some((own) => sameWord(own, rule))) &&
      (waiver.advisory === undefined || isSameAdvisory(waiver.advisory, id, this.aliases)) &&
      (purl === undefined || isPackage(component, this.parsed(component?.purl), this.parsed(purl))) &&
      (name === undefined || name === this.subject.package || hasName(component, this.parsed(component?.purl), name))
    )
  }

  /** Each waiver meets each finding, and parsing would be most of that work. */
  private parsed(text = ''): Keyed | null {
    return remember(this.purls, text, () => {
      const purl = parsePurl(text)
      return purl && { ...purl, key: packageKey(purl) }
    })
  }

  private fitsFile({ path: glob, sha256 }: Waiver, file: ArtifactFile): boolean {
    if (sha256 !== undefined && sha256 !== file.sha256 && sha256 !== this.subject.sha256) return false
    return glob === undefined || remember(this.globs, glob, () => pathMatcher(glob, this.globLikePaths))(file.path)
  }
}

function sameWord(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase()
}

/** Without a version, a package URL names every version. */
function isPackage(component: Component | null, own: Keyed | null, named: Keyed | null): boolean {
  if (own === null || named === null || own.key !== named.key) return false
  return named.version === '' || named.version === (own.version || component?.version)
}

function hasName(component: Component | null, purl: Purl | null, name: string): boolean {
  if (component === null) return false
  const spellings = purl ? [`${purl.namespace}/${purl.name}`, `${purl.namespace}:${purl.name}`] : []
  // `core` must not waive every `@scope/core`, but a Maven artifact is known without its group.
  if (purl && (purl.namespace === '' || purl.type === 'maven')) spellings.push(purl.name)
  return [component.name, ...spellings].some((own) => sameWord(own, name))
}

/** Only the dependency gate has findings with these ids. */
const DEPENDENCY_RULE = /^(unknown-package|malware-incident|quarantined|removed|incident|repository|\w+-assessment)$/i

/** `used` is null when some findings are unknown, so that no waiver can be called unused. */
export function waiverNotes(waivers: readonly Waiver[], used: ReadonlySet<Waiver> | null, today: string): Note[] {
  return waivers.flatMap((waiver): Note[] => {
    const named = WAIVER_CRITERIA.flatMap((key) => waiver[key] ?? []).join(', ')
    const subject = `The waiver for ${named} (${waiver.origin})`
    const daysLeft = (Date.parse(waiver.expires) - Date.parse(today)) / DAY_MS
    if (used && !used.has(waiver)) {
      if (DEPENDENCY_RULE.test(waiver.rule ?? '')) return []
      const hint = waiver.sha256 === undefined ? ' Malware is waived by `sha256` only.' : ''
      const isAboutMalware = /^(SQ30|malicious)/i.test(waiver.rule ?? '')
      return [{ level: 'notice', message: `${subject} is unused: no finding matches it.${isAboutMalware ? hint : ''}` }]
    }
    if (daysLeft < 0) return [{ level: 'warning', message: `${subject} expired on ${waiver.expires}.` }]
    return daysLeft > EXPIRY_NOTICE_DAYS
      ? []
      : [{ level: 'notice', message: `${subject} expires on ${waiver.expires}.` }]
  })
}
