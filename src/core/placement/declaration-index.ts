import { packageKey, purlOf } from '../model/purl.js'
import type { Ecosystem, FileDeclaration, Manifest } from './manifest.js'
import { groupBy, remember } from '../maps.js'
import { folderOf, foldersAbove, nameOf } from './repo-path.js'

type LookUp = (variable: string) => string | undefined

/** These two stop variables that refer to each other from growing without end. */
const MAX_EXPANSIONS = 8
const MAX_EXPANDED_LENGTH = 256

/** The declarations of one ecosystem's manifests by `packageKey`, with their variables filled in. */
export function indexDeclarations(
  ecosystem: Ecosystem,
  manifests: ReadonlyMap<string, Manifest>,
): Map<string, FileDeclaration[]> {
  const lookUpFrom = variableScopes(manifests)
  const declarations = [...manifests].flatMap(([file, manifest]) => {
    const lookUp = lookUpFrom(file)
    return manifest.declarations.map(({ name, requirement, line, role, requests }) => ({
      name: expand(name, lookUp),
      requirement: expand(requirement, lookUp),
      line,
      role,
      requests,
      file,
    }))
  })
  const keys = new Map<string, string>()
  const index = groupBy(declarations, ({ name }) => remember(keys, name, () => packageKey(purlOf(ecosystem, name))))
  return ecosystem === 'maven' ? new Map([...index, ...byArtifactAlone(index)]) : index
}

/** Reports leave out some Maven groups. The artifact's name is then enough, unless two groups use it. */
function byArtifactAlone(index: ReadonlyMap<string, FileDeclaration[]>): [string, FileDeclaration[]][] {
  const namesakes = groupBy(index.keys(), (key) => packageKey(purlOf('maven', nameOf(key))))
  return [...namesakes].map(([artifact, [only = '', rival]]) => [artifact, rival ? [] : (index.get(only) ?? [])])
}

/** A variable comes from the file, else from the nearest folder above, else from anywhere if it has just one value. */
function variableScopes(manifests: ReadonlyMap<string, Manifest>): (file: string) => LookUp {
  const byFolder = new Map<string, Map<string, string>>()
  const undisputed = new Map<string, string | undefined>()
  for (const [file, { variables = [] }] of manifests) {
    for (const [name, value] of variables) {
      remember(byFolder, folderOf(file), () => new Map<string, string>()).set(name, value)
      undisputed.set(name, undisputed.has(name) && undisputed.get(name) !== value ? undefined : value)
    }
  }
  return (file) => {
    const scopes = [manifests.get(file)?.variables, ...foldersAbove(file).map((at) => byFolder.get(at)), undisputed]
    return (name) => scopes.find((scope) => scope?.has(name))?.get(name)
  }
}

function expand(text: string, lookUp: LookUp): string {
  let expanded = text
  for (let round = 0; round < MAX_EXPANSIONS && expanded.includes('${'); round++) {
    if (expanded.length > MAX_EXPANDED_LENGTH) return text
    expanded = expanded.replace(/\$\{([^${}]+)\}/g, (reference, name: string) => {
      const value = lookUp(name)
      return value === undefined || value.length > MAX_EXPANDED_LENGTH ? reference : value
    })
  }
  return expanded
}
