import * as v from 'valibot'
import { isAbsent, orNull, required, type Lookup } from '../../core/lookup.js'
import { describeRef, type PackageRef } from '../../core/versions/names.js'
import { showsValue } from './answers.js'
import { get, type PortalApi } from './api.js'
import { lookUpEntry } from './lists.js'

// Loose and without defaults, so that `--json` shows an answer as the service gave it.
const Described = { name: v.string(), name_id: v.nullish(v.string()), description: v.nullish(v.string()) }

const Groups = v.object({
  groups: v.array(
    v.looseObject({ ...Described, member_count: v.nullish(v.number()), is_default: v.nullish(v.boolean()) }),
  ),
})
const Projects = v.object({ projects: v.array(v.looseObject(Described)) })
const Project = v.looseObject({
  ...Described,
  packages: v.array(v.looseObject({ ...Described, in_catalog: v.nullish(v.boolean()) })),
})
const Package = v.looseObject({
  ...Described,
  versions: v.array(v.looseObject({ version: v.string(), version_id: v.nullish(v.string()) })),
  in_catalog: v.nullish(v.boolean()),
  overview: v.nullish(v.string()),
  external_catalog: v.nullish(
    v.looseObject({ catalog: v.nullish(v.string()), automatic_sync: v.nullish(v.boolean()) }),
  ),
})

/** A project, or a package in one. The routes that change them differ only in the depth of their path. */
export type Container = { project: string } | PackageRef

export interface ContainerChanges {
  name?: string | undefined
  description?: string | null | undefined
  /** This and `external_catalog` are for packages only. */
  overview?: string | undefined
  external_catalog?: { automatic_sync: boolean } | undefined
}

type Shown = Pick<v.InferOutput<typeof Package>, 'description' | 'overview' | 'external_catalog'>

/** Older instances leave some fields out of their answers, and those cannot be checked. */
function showsChanges(shown: Shown, changes: ContainerChanges): boolean {
  const pairs = [
    [shown.description, changes.description],
    [shown.overview, changes.overview],
    [shown.external_catalog?.automatic_sync, changes.external_catalog?.automatic_sync],
  ]
  return pairs.every(([was, sent]) => was === undefined || sent === undefined || showsValue(was, sent))
}

function describeContainer(container: Container): string {
  return 'package' in container ? `the package ${describeRef(container)}` : `the project ${container.project}`
}

/** Groups, projects and packages. */
export class ProjectClient {
  constructor(private readonly api: PortalApi) {}

  async groups(): Promise<v.InferOutput<typeof Groups>['groups']> {
    return (await this.api.json(get('list the groups', `list/${this.api.organizationPath()}`), Groups)).groups
  }

  async projects(): Promise<v.InferOutput<typeof Projects>['projects']> {
    return (await this.api.json(get('list the projects', `list/${this.api.groupPath()}`), Projects)).projects
  }

  project(project: string): Promise<v.InferOutput<typeof Project>> {
    return this.api.json(get(`open the project ${project}`, `list/${this.api.projectPath(project)}`), Project)
  }

  package(ref: PackageRef): Promise<v.InferOutput<typeof Package>> {
    return this.api.json(get(`open ${describeContainer(ref)}`, `list/${this.api.packagePath(ref)}`), Package)
  }

  async create(container: Container, description: string | undefined): Promise<void> {
    const existed = await this.exists(container)
    const purpose = `create ${describeContainer(container)}`
    await this.api.writeAndReadBack(
      { purpose, method: 'POST', path: `create/${this.path(container)}`, json: { description } },
      async () => !existed && (await this.exists(container)),
    )
  }

  /** Gives the container under the name that it has afterwards. */
  async edit<Kind extends Container>(container: Kind, changes: ContainerChanges): Promise<Kind> {
    const purpose = `edit ${describeContainer(container)}`
    const request = { purpose, method: 'PATCH', path: `edit/${this.path(container)}`, json: changes } as const
    const edited = {
      ...container,
      ...(changes.name && { ['package' in container ? 'package' : 'project']: changes.name }),
    }
    const isRenamed = this.path(edited) !== this.path(container)
    // Otherwise a holder of the new name could pass for the renamed one.
    if (isRenamed) required(await this.find(container))
    await this.api.writeAndReadBack(request, async () => {
      const shown = orNull(await this.find(edited))
      return shown !== null && showsChanges(shown, changes) && !(isRenamed && (await this.exists(container)))
    })
    return edited
  }

  async delete(container: Container): Promise<void> {
    await this.api.writeAndReadBack(
      { purpose: `delete ${describeContainer(container)}`, method: 'DELETE', path: `delete/${this.path(container)}` },
      async () => !(await this.exists(container)),
    )
  }

  private async exists(container: Container): Promise<boolean> {
    return !isAbsent(await this.find(container))
  }

  private find(container: Container): Promise<Lookup<Shown>> {
    const ask = (): Promise<Shown> =>
      'package' in container ? this.package(container) : this.project(container.project)
    return lookUpEntry(this.api, container, ask)
  }

  private path(container: Container): string {
    return 'package' in container ? this.api.packagePath(container) : this.api.projectPath(container.project)
  }
}
