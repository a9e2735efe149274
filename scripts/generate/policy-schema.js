import { toJsonSchema } from '@valibot/to-json-schema'
import { FAIL_ON_TOPICS, levelsOf } from '../../src/core/gate/fail-on.ts'
import { DEBT_CLASSES } from '../../src/core/gate/fix-by.ts'
import { WAIVER_CRITERIA } from '../../src/core/gate/policy.ts'
import { JUSTIFICATIONS } from '../../src/core/model/finding.ts'
import { PolicyFile } from '../../src/formats/policy-schema.ts'

/** A schema's pattern takes no flags. */
const inAnyCase = (words) => `(${words.join('|').replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`)})`

/** Levels and overrides, with a comma or a line break between them. */
function failOnPattern() {
  const override = (topics) => `${inAnyCase(topics)} *= *${inAnyCase(levelsOf(topics[0]))}`
  const others = FAIL_ON_TOPICS.filter((topic) => topic !== 'vulnerabilities')
  const item = [inAnyCase(levelsOf('general')), override(others), override(['vulnerabilities'])].join('|')
  return `^[\\s,]*((${item})( *[,\\n][\\s,]*| *$))*$`
}

/** The gate reads every scalar as text and checks it in code. An editor sees numbers, and needs the valid values. */
export function policySchema() {
  const schema = toJsonSchema(PolicyFile, { errorMode: 'ignore', typeMode: 'input' })
  const reshape = ({ properties }, key, shape) =>
    (properties[key] = { ...shape, description: properties[key].description })
  const text = { type: 'string' }

  const levels = { ...text, pattern: failOnPattern() }
  reshape(schema, 'fail-on', { anyOf: [levels, { type: 'array', items: levels }] })
  for (const key of ['only-new', 'only-fixable'])
    reshape(schema, key, { anyOf: [{ type: 'boolean' }, { enum: ['true', 'false'] }] })
  const deadlines = {
    type: 'object',
    properties: Object.fromEntries(DEBT_CLASSES.map((name) => [name, text])),
    additionalProperties: false,
  }
  reshape(schema, 'fix-by', { anyOf: [deadlines, text, { type: 'array', items: { anyOf: [deadlines, text] } }] })
  reshape(schema, 'max-waiver-days', {
    anyOf: [
      { type: 'integer', minimum: 1, maximum: 99_999 },
      { ...text, pattern: '^0*[1-9][0-9]{0,4} ?([dD]([aA][yY][sS]?)?)?$' },
    ],
  })

  const waiver = schema.properties.waivers.items
  waiver.anyOf = WAIVER_CRITERIA.map((key) => ({ required: [key] }))
  for (const key of ['rule', 'advisory'])
    reshape(waiver, key, { anyOf: [text, { type: 'array', items: text, minItems: 1 }] })
  reshape(waiver, 'ticket', { anyOf: [text, { type: 'number' }] })
  reshape(waiver, 'justification', { enum: JUSTIFICATIONS })
  return schema
}
