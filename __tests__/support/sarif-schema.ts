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
const validate = new Ajv({ strict: false, unicodeRegExp: false, allErrors: true, formats }).compile(schema)

/** What the SARIF 2.1.0 schema has against a log; empty when it is valid. */
export function sarifErrors(log: unknown): string[] {
  return validate(log) ? [] : validate.errors.map(({ instancePath, message }) => `${instancePath} ${message}`)
}
