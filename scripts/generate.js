// Writes the files that follow from the source: action.yml, the two reference pages and the JSON schemas.
// With a folder as its argument, writes them there.
import { toJsonSchema } from '@valibot/to-json-schema'
import { mkdirSync, writeFileSync } from 'node:fs'
import { register } from 'node:module'
import { dirname, join } from 'node:path'
import { format, resolveConfig } from 'prettier'
import { actionMetadata } from './generate/action-metadata.js'
import { cliReference } from './generate/cli-reference.js'
import { inputReference } from './generate/input-reference.js'

register('./typescript-hooks.js', import.meta.url)
const options = await import('../src/core/options/table.ts')
const { COMMANDS, Result } = await import('../src/core/model/result.ts')
const { policySchema } = await import('./generate/policy-schema.js')
const { createProgram } = await import('../src/cli/program.ts')

const result = toJsonSchema(Result, { errorMode: 'ignore', typeMode: 'output' })

const files = {
  'action.yml': actionMetadata(options),
  'docs/reference.md': inputReference(options, COMMANDS),
  'docs/cli.md': cliReference(createProgram(), options),
  'schemas/policy.schema.json': JSON.stringify({ title: 'artifact-gate policy file', ...policySchema() }),
  'schemas/result.schema.json': JSON.stringify({ title: 'artifact-gate result file', ...result }),
}
for (const [name, text] of Object.entries(files)) {
  const filepath = join(import.meta.dirname, '..', name)
  const target = process.argv[2] ? join(process.argv[2], name) : filepath
  mkdirSync(dirname(target), { recursive: true })
  writeFileSync(target, await format(text, { ...(await resolveConfig(filepath)), filepath }))
}
