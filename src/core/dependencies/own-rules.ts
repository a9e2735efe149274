import { dayOf } from '../dates.js'
import { newFinding } from '../findings/blank.js'
import { namesPackage } from '../gate/package-pattern.js'
import type { Finding } from '../model/finding.js'
import { parsePurl, type Purl } from '../model/purl.js'
import type { Checked } from './findings.js'
import { isSameVersion } from './versions.js'

export const DEVELOPMENT_LEVELS = ['all', 'malware'] as const

/** The policy file's `dependencies`. */
export interface DependencyRules {
  minAgeHours: number
  /** Package URLs. */
  deny: string[]
  development: (typeof DEVELOPMENT_LEVELS)[number]
}

export const NO_RULES: DependencyRules = { minAgeHours: 0, deny: [], development: 'all' }

const HOUR_MS = 3_600_000

function formatAge(hours: number): string {
  return hours % 24 === 0 ? `${hours / 24}d` : `${hours}h`
}

/** Gives what the policy itself holds against a package, whatever the catalogue's verdict. */
export function ownRules({ minAgeHours, deny }: DependencyRules, now: number): (checked: Checked) => Finding[] {
  const denied = deny.flatMap((text) => parsePurl(text) ?? [])
  return ({ dependency: { component }, listing }) => {
    const own = denied.length > 0 ? parsePurl(component.purl) : null
    const isDenied = (named: Purl): boolean =>
      own !== null &&
      namesPackage(named, own) &&
      (named.version === '' || isSameVersion(own.type, named.version, own.version))
    const youth = minAgeHours > 0 ? whyTooNew(listing, minAgeHours, now) : null
    const drafts = [
      denied.some(isDenied) && {
        ...{ id: 'denied', title: "The policy's `deny` lists this package." },
        advice: 'Remove it, or use another package in its place.',
      },
      youth !== null && { id: 'too-new', title: youth, advice: 'Wait, or use an older version.' },
    ]
    return drafts.flatMap((draft) =>
      draft ? newFinding({ ...draft, assessment: 'policy', status: 'fail', component }) : [],
    )
  }
}

function whyTooNew(
  { absent, published, isPackageKnown }: Checked['listing'],
  minAgeHours: number,
  now: number,
): string | null {
  const rule = `\`min-age\` (${formatAge(minAgeHours)})`
  if (absent !== null)
    return isPackageKnown
      ? `The catalogue knows the package but not this version, so it may be younger than ${rule}.`
      : null
  if (published === null) return `The catalogue has no date for this version, so it may be younger than ${rule}.`
  const end = published + minAgeHours * HOUR_MS
  // Rounded up, so that it no longer blocks at the time that is shown.
  const shown = new Date(Math.ceil(end / 60_000) * 60_000).toISOString()
  const until = `${shown.slice(0, 10)} at ${shown.slice(11, 16)} UTC`
  return now < end
    ? `This version was published on ${dayOf(published)}, and is younger than ${rule} until ${until}.`
    : null
}
