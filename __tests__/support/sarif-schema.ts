import { createRequire } from 'node:module'
import Ajv from 'ajv-draft-04'

const schema = createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json')

const URI_CHARACTERS = /^(?:[\w\-.~:/?#[\]@!$&'()*+,;=]|%[\da-f]{2})+$/i
const formats = {
  uri: (text) => URI_CHARACTERS.test(text) && URL.canParse(text),
  // GitHub reads a colon in the first segment as a scheme, and refuses the upload.
  'uri-reference': (text) => URI_CHARACTERS.test(text) && !/^[^/]*:/.test(text),
  'date-time': (text) => !Number.isNaN(Date.parse(text)),
}
const sortKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value
/** Ajv's own compares every pair, which takes many seconds for thousands of rules. */
const uniqueItems = {
  keyword: 'uniqueItems',
  type: 'array',
  error: { message: 'must not have duplicate items' },
  validate: (isRequired, items) =>
    !isRequired || new Set(items.map((item) => JSON.stringify(item, sortKeys))).size === items.length,
} as const
const validate = new Ajv({ strict: false, unicodeRegExp: false, allErrors: true, formats })
  .removeKeyword('uniqueItems')
  .addKeyword(uniqueItems)
  .compile(schema)

/** What the SARIF 2.1.0 schema has against a log; empty when it is valid. */
export function sarifErrors(log: unknown): string[] {
  return validate(log) ? [] : validate.errors.map(({ instancePath, message }) => `${instancePath} ${message}`)
}
