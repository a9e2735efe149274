import { GateError } from '../../core/errors.js'
import { describeRef } from '../../core/versions/names.js'
import { boolean } from '../../core/options/parsers.js'
import { formatCount, plural } from '../../render/units.js'
import { cannotAsk, confirm, yes } from '../confirm.js'
import { option } from '../inputs.js'
import { fields, listing } from '../layout.js'
import { readTextFile } from '../local-files.js'
import { nothingToChange, operation } from '../operation.js'
import { anyText } from '../parsers.js'
import { nameAndDescription, newDescription, packageArgument as ref, projectArgument } from './targets.js'

const MAX_OVERVIEW_LENGTH = 16_384

/** Whether Markdown holds raw HTML or a bad link depends on the parser, so the service judges that. */
async function readOverview(path: string): Promise<string> {
  const overview = await readTextFile(path)
  if ([...overview].length > MAX_OVERVIEW_LENGTH) {
    throw new GateError(`${path} is longer than ${formatCount(MAX_OVERVIEW_LENGTH)} characters.`, 'Shorten it.')
  }
  if (/(?![\n\t])\p{Cc}/u.test(overview)) throw new GateError(`${path} holds a control character.`, 'Remove it.')
  return overview
}

export const PACKAGE_OPERATIONS = [
  operation({
    name: 'package list',
    summary: 'List the packages of a project',
    examples: ['package list shop'],
    inputs: { project: projectArgument },
    run: async ({ project }, { projects }) =>
      listing((await projects.project(project)).packages, 'packages', {
        NAME: (item) => item.name,
        'IN CATALOG': (item) => item.in_catalog,
        ID: (item) => item.name_id,
      }),
  }),
  operation({
    name: 'package show',
    summary: 'Show a package',
    examples: ['package show shop/web'],
    inputs: { ref },
    async run({ ref }, { projects }) {
      const json = await projects.package(ref)
      const lines = fields({
        Package: describeRef(ref),
        Id: json.name_id,
        Description: json.description,
        Versions: json.versions.length,
        Newest: json.versions[0]?.version,
        'In catalog': json.in_catalog,
        'Linked to': json.external_catalog?.catalog,
        'Automatic sync': json.external_catalog?.automatic_sync,
      })
      return { json, lines: json.overview ? [...lines, '', ...json.overview.trimEnd().split('\n')] : lines }
    },
  }),
  operation({
    name: 'package create',
    summary: 'Create a package, and its project if that is missing',
    examples: ['package create shop/web --description "The storefront"'],
    inputs: { ref, description: newDescription },
    async run({ ref, description }, { projects }) {
      await projects.create(ref, description)
      return { json: { ...ref, created: true }, lines: [`Created the package ${describeRef(ref)}.`] }
    },
  }),
  operation({
    name: 'package edit',
    summary: 'Rename a package, or change its description or overview',
    examples: ['package edit shop/web --name storefront --overview-file README.md'],
    inputs: {
      ref,
      ...nameAndDescription,
      overviewFile: option('file', 'a new overview: Markdown without raw HTML, with https links only', anyText),
      automaticSync: option('true|false', 'whether a package linked to a catalog pulls new versions', boolean),
    },
    conflicts: (values) => [nothingToChange({ ...values, ref: undefined })],
    async run({ ref, overviewFile, automaticSync, ...changes }, { projects }) {
      const edited = await projects.edit(ref, {
        ...changes,
        overview: overviewFile === undefined ? undefined : await readOverview(overviewFile),
        external_catalog: automaticSync === undefined ? undefined : { automatic_sync: automaticSync },
      })
      return { json: { ...edited, edited: true }, lines: [`Edited the package ${describeRef(edited)}.`] }
    },
  }),
  operation({
    name: 'package delete',
    summary: 'Delete a package with all its versions',
    examples: ['package delete shop/web --yes'],
    inputs: { ref, yes },
    conflicts: cannotAsk,
    async run({ ref, yes }, { projects, portal, terminal, network }) {
      const { versions } = await projects.package(ref)
      const what = `the package ${describeRef(ref)} of the group ${portal.settings.group}, with ${plural(versions.length, 'version')}`
      if (!yes) await confirm('Delete', what, terminal, network.deadline.signal)
      await projects.delete(ref)
      return { json: { ...ref, deleted: true }, lines: [`Deleted ${what}.`] }
    },
  }),
]
