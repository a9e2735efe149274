import { plural } from '../../render/units.js'
import { cannotAsk, confirm, yes } from '../confirm.js'
import { fields, listing } from '../layout.js'
import { nothingToChange, operation } from '../operation.js'
import { nameAndDescription, newDescription, projectArgument as project } from './targets.js'

export const PROJECT_OPERATIONS = [
  operation({
    name: 'group list',
    summary: 'List the groups that the token opens',
    examples: ['group list --organization Acme'],
    reach: 'organization',
    inputs: {},
    run: async (_, { projects }) =>
      listing(await projects.groups(), 'groups', {
        NAME: (group) => group.name,
        MEMBERS: (group) => group.member_count,
        DEFAULT: (group) => group.is_default,
        ID: (group) => group.name_id,
        DESCRIPTION: (group) => group.description,
      }),
  }),
  operation({
    name: 'project list',
    summary: 'List the projects of the group',
    examples: ['project list --group Platform'],
    inputs: {},
    run: async (_, { projects }) =>
      listing(await projects.projects(), 'projects', {
        NAME: (item) => item.name,
        ID: (item) => item.name_id,
      }),
  }),
  operation({
    name: 'project show',
    summary: 'Show a project',
    examples: ['project show shop'],
    inputs: { project },
    async run({ project }, { projects }) {
      const json = await projects.project(project)
      const { name, name_id: id, description, packages } = json
      return { json, lines: fields({ Project: name, Id: id, Description: description, Packages: packages.length }) }
    },
  }),
  operation({
    name: 'project create',
    summary: 'Create a project',
    examples: ['project create shop --description "The web shop"'],
    inputs: { project, description: newDescription },
    async run({ project, description }, { projects }) {
      await projects.create({ project }, description)
      return { json: { project, created: true }, lines: [`Created the project ${project}.`] }
    },
  }),
  operation({
    name: 'project edit',
    summary: 'Rename a project, or change its description',
    examples: ['project edit shop --name store'],
    inputs: { project, ...nameAndDescription },
    conflicts: ({ name, description }) => [nothingToChange({ name, description })],
    async run({ project, ...changes }, { projects }) {
      const edited = await projects.edit({ project }, changes)
      return { json: { ...edited, edited: true }, lines: [`Edited the project ${edited.project}.`] }
    },
  }),
  operation({
    name: 'project delete',
    summary: 'Delete a project with all its packages and versions',
    examples: ['project delete shop --yes'],
    inputs: { project, yes },
    conflicts: cannotAsk,
    async run({ project, yes }, { projects, portal, terminal, network }) {
      const { packages } = await projects.project(project)
      const what = `the project ${project} of the group ${portal.settings.group}, with ${plural(packages.length, 'package')}`
      if (!yes) await confirm('Delete', what, terminal, network.deadline.signal)
      await projects.delete({ project })
      return { json: { project, deleted: true }, lines: [`Deleted ${what}.`] }
    },
  }),
]
