import { GateError } from '../errors.js'
import { FINDING_TOPICS } from '../model/finding.js'
import { reaches, type Status } from '../model/status.js'

export const FAIL_ON_TOPICS = [...FINDING_TOPICS, 'diff', 'repro'] as const
export type FailOnTopic = (typeof FAIL_ON_TOPICS)[number]

const LEVELS = ['fail', 'warning', 'never'] as const
export type Level = (typeof LEVELS)[number]

/** `general` is the level of whatever has no topic of its own. */
export type FailOn = Record<FailOnTopic | 'general', Level>

/** Reads `fail, malware=warning, licenses=never`. */
export function parseFailOn(text: string): FailOn {
  const given = new Map<keyof FailOn, Level>()
  const items = text
    .toLowerCase()
    .split(/[,\n]/)
    .map((item) => item.split('=').map((part) => part.trim()))
  for (const parts of items) {
    if (parts.join('=') === '') continue
    const [name, word] = parts.length === 1 ? [undefined, parts[0]] : parts
    const topic = name === undefined ? 'general' : FAIL_ON_TOPICS.find((known) => known === name)
    const level = LEVELS.find((known) => known === word)
    if (topic === undefined) throw new GateError(`names "${name}", which is none of ${FAIL_ON_TOPICS.join(', ')}`)
    if (level === undefined || parts.length > 2 || (topic === 'general' && level === 'never')) {
      const levels = topic === 'general' ? 'fail or warning, or an override such as licenses=never' : LEVELS.join(', ')
      throw new GateError(`has "${parts.join('=')}" where it takes ${levels}`)
    }
    if ((given.get(topic) ?? level) !== level) throw new GateError(`gives two levels for ${name ?? 'everything'}`)
    given.set(topic, level)
  }
  const general = given.get('general') ?? 'fail'
  const defaults = Object.fromEntries(FAIL_ON_TOPICS.map((topic) => [topic, general]))
  return { ...defaults, general, unknown: 'never', ...Object.fromEntries(given) } as FailOn
}

export function blocksAt(status: Status, level: Level): boolean {
  return level !== 'never' && reaches(status, level)
}
