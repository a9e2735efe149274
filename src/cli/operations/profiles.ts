import { GateError } from '../../core/errors.js'
import { oneOf } from '../../core/options/parsers.js'
import type { PortalApi } from '../../service/portal/api.js'
import { exportProfile, importProfile, isProfile } from '../../service/admin/profile-client.js'
import { describeScope, SCOPES, type Scope } from '../../service/admin/scope.js'
import { writeWhole } from '../../system/disk.js'
import { confirm, yes } from '../confirm.js'
import { argument, option, toggle } from '../inputs.js'
import { prepareOutput, readTextFile } from '../local-files.js'
import { operation } from '../operation.js'
import { anyText } from '../parsers.js'

const scope = option('scope', 'group (the default) or organization', oneOf(SCOPES))

/** A group that was left unset must not turn into the whole organization. */
function chooseScope(portal: PortalApi, scope: Scope = 'group'): Scope {
  if (scope === 'organization' || portal.settings.group !== '') return scope
  throw new GateError('No group is set.', 'Give --group, or `--scope organization` for the whole organization.')
}

async function readProfile(path: string): Promise<string> {
  const text = await readTextFile(path)
  const remedy = 'Start from a file that `artifact-gate profile export` wrote.'
  let document: unknown
  try {
    document = JSON.parse(text)
  } catch {
    // The parser's own message quotes the file, which may be one with secrets, named by mistake.
    throw new GateError(`${path} is cut off, or is not JSON.`, remedy)
  }
  if (!isProfile(document))
    throw new GateError(`${path} is not a profile: it has no \`rl-profile\` at its top.`, remedy)
  return text
}

export const PROFILE_OPERATIONS = [
  operation({
    name: 'profile export',
    summary: 'Print or save the policy profile of the group or the organization',
    examples: ['profile export --output profile.json', 'profile export --scope organization'],
    reach: 'organization',
    inputs: { scope, output: option('file', 'where to save it; default standard output', anyText) },
    async run({ scope: asked, output }, { portal }) {
      const scope = chooseScope(portal, asked)
      if (output === undefined) return { json: await exportProfile(portal, scope) }
      await prepareOutput(output)
      await writeWhole(output, `${JSON.stringify(await exportProfile(portal, scope), null, 2)}\n`)
      return {
        json: { scope, file: output },
        lines: [`Saved the profile of ${describeScope(portal, scope)} as ${output}.`],
      }
    },
  }),
  operation({
    name: 'profile import',
    summary: 'Merge a policy profile into the group or the organization',
    details:
      "It merges unless --replace is given, although the service's own default is to replace. On a terminal, --replace asks first.",
    examples: ['profile import profile.json', 'profile import profile.json --scope organization --replace'],
    reach: 'organization',
    inputs: {
      file: argument('file', 'a profile in JSON, as UTF-8 or UTF-16', anyText),
      scope,
      replace: toggle('discard the current configuration first'),
      yes,
    },
    async run({ file, scope: asked, replace, yes }, { portal, terminal, network }) {
      const scope = chooseScope(portal, asked)
      const text = await readProfile(file)
      const profile = `the profile of ${describeScope(portal, scope)}`
      // Unlike a delete, it goes ahead where there is nobody to ask, as scripts rely on.
      if (replace && !yes && process.stdin.isTTY) await confirm('Replace', profile, terminal, network.deadline.signal)
      await importProfile(portal, scope, text, replace)
      const line = replace ? `Replaced ${profile} with ${file}.` : `Merged ${file} into ${profile}.`
      return { json: { scope, file, replaced: replace }, lines: [line] }
    },
  }),
]
