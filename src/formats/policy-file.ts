import * as v from 'valibot'
import { FAIL_ON_TOPICS, overrideForm } from '../core/gate/fail-on.js'
import { DEBT_CLASSES } from '../core/gate/fix-by.js'
import { MAX_POLICY_BYTES, MAX_PROBLEMS, policyError, type PartialPolicy } from '../core/gate/policy.js'
import { DEPENDENCY_FIELDS, FAIL_ON_FORM, POLICY_FIELDS, PolicyFile, WAIVER_FIELDS } from './policy-schema.js'
import { readYamlValue, YamlMistake, type YamlValue } from './syntax/yaml-value.js'
import { decodeText, lineCounter } from './text.js'

// What comes along when a policy is copied from a web page, a chat or a word processor.
const ODD_SPACE = /(?! )\p{Zs}/gu
/** After a letter of another script or an emoji, it may be meant. */
const STRAY_INVISIBLE = /(?<!\P{ASCII})[\p{Cf}\p{Default_Ignorable_Code_Point}]+/gu

/** Reads the policy file, and reports every mistake in it with its line. `name` is how to call the file. */
export function parsePolicyFile(bytes: Uint8Array, name: string, notice?: (message: string) => void): PartialPolicy {
  if (bytes.length > MAX_POLICY_BYTES) throw policyError([`${name} is larger than ${MAX_POLICY_BYTES >> 20} MiB.`])
  const text = decodeText(bytes, `The policy file ${name}`)
  const oddSpace = text.search(ODD_SPACE)
  if (oddSpace >= 0) {
    const place = `${name}:${lineCounter(text)(oddSpace)}`
    notice?.(`${place} has a no-break space or another unusual one. Each is read as an ordinary space.`)
  }
  let yaml: YamlValue
  try {
    yaml = readYamlValue(text.replace(ODD_SPACE, ' ').replace(STRAY_INVISIBLE, ''))
  } catch (error) {
    if (!(error instanceof YamlMistake)) throw error
    const isInFailOn = /^\s*fail-on\s*:/i.test(text.split('\n')[error.line - 1] ?? '')
    const advice = isInFailOn ? `\n${name}:${error.line}: \`fail-on\` takes ${FAIL_ON_FORM}.` : ''
    throw policyError([`${name}:${error.line}: ${error.message}${advice}`])
  }
  const place = (keys: unknown[] = []): string => `${name}:${yaml.lineOf(keys)}`
  const parsed = v.safeParse(PolicyFile, withoutBlankSettings(yaml.value ?? {}))
  if (!parsed.success) {
    const issues = parsed.issues.slice(0, MAX_PROBLEMS)
    throw policyError(issues.map((issue) => `${place(keysOf(issue))}: ${describe(issue)}.`))
  }
  const { waivers = [], dependencies, ...settings } = parsed.output
  return {
    failOn: settings['fail-on'],
    onlyNew: settings['only-new'],
    onlyFixable: settings['only-fixable'],
    fixBy: settings['fix-by'],
    maxWaiverDays: settings['max-waiver-days'],
    ...(dependencies && {
      dependencies: {
        minAgeHours: dependencies['min-age'] ?? 0,
        deny: dependencies.deny ?? [],
        development: dependencies.development ?? 'all',
      },
    }),
    waivers: waivers.map((waiver, index) => ({ ...waiver, origin: place(['waivers', index]) })),
  }
}

/** A setting with no value is the same as none. */
function withoutBlankSettings(content: unknown, fields: object = POLICY_FIELDS): unknown {
  if (typeof content !== 'object' || content === null || Array.isArray(content)) return content
  const isBlank = (value: unknown): boolean => value === null || value === '' || value === '~' || value === 'null'
  return Object.fromEntries(
    Object.entries(content)
      .filter(([key, value]) => !(isBlank(value) && Object.hasOwn(fields, key)))
      .map(([key, value]) => [key, key === 'dependencies' ? withoutBlankSettings(value, DEPENDENCY_FIELDS) : value]),
  )
}

/** Where a value has none of its forms, the form that fitted furthest knows the entry at fault. */
function keysOf({ path, issues }: v.BaseIssue<unknown>): unknown[] {
  const deepest = (issues ?? []).map(keysOf).reduce((a, b) => (b.length > a.length ? b : a), [])
  return [...(path ?? []).map(({ key }) => key), ...deepest]
}

/** For a key that is valid further in. */
function homeOf(key: unknown): string {
  const topic = FAIL_ON_TOPICS.find((known) => known === key)
  if (topic) return `. Put it in \`fail-on\` as ${overrideForm(topic)}`
  if (DEBT_CLASSES.some((known) => known === key)) return '. Indent it under `fix-by`'
  if (Object.hasOwn(DEPENDENCY_FIELDS, String(key))) return '. Indent it under `dependencies`'
  return Object.hasOwn(WAIVER_FIELDS, String(key)) ? '. Indent it under an item of `waivers`' : ''
}

function describe(issue: v.BaseIssue<unknown>): string {
  // An entry of a value is described by that value's key.
  const section = issue.path?.[0].key
  const last = issue.path?.slice(0, section === 'waivers' ? 3 : section === 'dependencies' ? 2 : 1).at(-1)
  if (last === undefined) return `the file ${issue.message}`
  if (typeof last.key === 'number') return `the waiver ${issue.message}`
  const key = `\`${String(last.key).slice(0, 100)}\``
  if (last.origin !== 'key') return `${key} ${issue.message}`
  if (issue.expected !== 'never') return `the waiver has no ${key}`
  const inner = section === 'dependencies' ? DEPENDENCY_FIELDS : WAIVER_FIELDS
  if (issue.path?.length !== 1) return `${key} is not one of ${Object.keys(inner).join(', ')}`
  return `${key} is not one of ${Object.keys(POLICY_FIELDS).join(', ')}${homeOf(last.key)}`
}
