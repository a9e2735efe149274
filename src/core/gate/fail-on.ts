import { GateError } from '../errors.js'
import { ASSESSMENTS, reaches, type Status } from '../model/status.js'
import { SEVERITY_LEVELS, type SeverityLevel } from './severity.js'

export const FAIL_ON_TOPICS = [...ASSESSMENTS, 'unknown', 'diff', 'repro'] as const
export type FailOnTopic = (typeof FAIL_ON_TOPICS)[number]

const LEVELS = ['fail', 'warning', 'never'] as const
export type Level = (typeof LEVELS)[number]

/**
 * `general` is the level of whatever has no topic of its own. `severity` is set by `vulnerabilities=high` and the like,
 * and judges advisories with a score. The rest of that assessment then keeps the general level.
 */
export type FailOn = Record<FailOnTopic | 'general', Level> & { severity?: SeverityLevel }

export function levelsOf(topic: FailOnTopic | 'general'): readonly (Level | SeverityLevel)[] {
  if (topic === 'general') return ['fail', 'warning']
  return topic === 'vulnerabilities' ? [...LEVELS, ...SEVERITY_LEVELS] : LEVELS
}

/** Completes "it takes …", for whoever wrote an override as a YAML key. */
export function overrideForm(topic: FailOnTopic): string {
  return `\`${topic}=LEVEL\`, with \`=\` and one of ${levelsOf(topic).join(', ')}`
}

/** Each item is a level, or a topic and its level. */
function itemsOf(text: string): string[][] {
  return text
    .toLowerCase()
    .split(/[,\n]/)
    .map((item) => item.split('=').map((part) => part.trim()))
    .filter((parts) => parts.join('=') !== '')
}

export function hasGeneralLevel(text: string): boolean {
  return itemsOf(text).some((parts) => parts.length === 1)
}

/** Reads `fail, malware=warning, vulnerabilities=high, licenses=never`. */
export function parseFailOn(text: string): FailOn {
  const given = new Map<FailOnTopic | 'general', Level | SeverityLevel>()
  for (const parts of itemsOf(text)) {
    const [name, word] = parts.length === 1 ? [undefined, parts[0]] : parts
    const topic = name === undefined ? 'general' : FAIL_ON_TOPICS.find((known) => known === name)
    if (topic === undefined) throw new GateError(`names "${name}", which is none of ${FAIL_ON_TOPICS.join(', ')}`)
    const valid = levelsOf(topic)
    const level = valid.find((known) => known === word)
    if (level === undefined || parts.length > 2) {
      const meant = topic === 'general' && FAIL_ON_TOPICS.find((known) => word?.startsWith(known))
      if (meant) throw new GateError(`has "${word}" where it takes ${overrideForm(meant)}`)
      const override = SEVERITY_LEVELS.some((known) => known === word) ? `vulnerabilities=${word}` : 'licenses=never'
      const levels = topic === 'general' ? `fail or warning, or an override such as ${override}` : valid.join(', ')
      throw new GateError(`has "${parts.join('=')}" where it takes ${levels}`)
    }
    if ((given.get(topic) ?? level) !== level) throw new GateError(`gives two levels for ${name ?? 'everything'}`)
    given.set(topic, level)
  }
  const general = given.get('general') ?? 'fail'
  const defaults = Object.fromEntries(FAIL_ON_TOPICS.map((topic) => [topic, general]))
  const severity = SEVERITY_LEVELS.find((known) => known === given.get('vulnerabilities'))
  const levels = { ...defaults, general, unknown: 'never', ...Object.fromEntries(given) } as FailOn
  return severity ? { ...levels, vulnerabilities: levels.general, severity } : levels
}

/** The shortest text that `parseFailOn` reads as these levels. */
export function formatFailOn(failOn: FailOn): string {
  const defaults = parseFailOn(failOn.general)
  const overrides = FAIL_ON_TOPICS.flatMap((topic) => {
    const level = (topic === 'vulnerabilities' && failOn.severity) || failOn[topic]
    return level === defaults[topic] ? [] : `${topic}=${level}`
  })
  return [failOn.general, ...overrides].join(', ')
}

/** Loosest first. By default the service fails what is critical or severe and exploited, and warns of the rest. */
const STRICTNESS = { never: 0, critical: 1, fail: 2, high: 3, medium: 4, low: 5, warning: 5 }

/** Whether `failOn` lets through something that `other` would not. */
export function loosensFailOn(failOn: FailOn, other: FailOn): boolean {
  const ranks = (levels: FailOn): number[] => [
    ...FAIL_ON_TOPICS.map((topic) =>
      topic === 'unknown' ? Number(levels.unknown !== 'never') : STRICTNESS[levels[topic]],
    ),
    STRICTNESS[levels.general],
    STRICTNESS[levels.severity ?? levels.vulnerabilities],
  ]
  const own = ranks(failOn)
  return ranks(other).some((rank, index) => rank > (own[index] ?? 0))
}

export function blocksAt(status: Status, level: Level): boolean {
  return level !== 'never' && reaches(status, level)
}
