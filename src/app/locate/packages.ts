import type { LimitFunction } from 'p-limit'
import { indexDeclarations } from '../../core/placement/declaration-index.js'
import { weighDeclarations, type Cause } from '../../core/placement/declaration-match.js'
import { ECOSYSTEMS, type Ecosystem, type FileDeclaration, type Manifest } from '../../core/placement/manifest.js'
import { remember } from '../../core/maps.js'
import { packageKey, type Purl } from '../../core/model/purl.js'
import { manifestFormatOf, readManifest } from '../../formats/manifests/index.js'
import type { SourceTree } from '../../ports/source-tree.js'

/** Gives the repository's declarations of a package. An ecosystem's manifests are read when it is first asked for. */
export function createPackageLocator(tree: SourceTree, limit: LimitFunction): (purl: Purl | null) => Promise<Cause[]> {
  const indexes = new Map<Ecosystem, Promise<Map<string, FileDeclaration[]>>>()

  async function load(ecosystem: Ecosystem): Promise<Map<string, FileDeclaration[]>> {
    const reads = (await tree.files()).flatMap((path) => {
      const format = manifestFormatOf(path, ecosystem)
      if (!format) return []
      return limit(async (): Promise<[string, Manifest]> => {
        const bytes = await tree.read(path, format.maxBytes)
        return [path, bytes ? await readManifest(format, path, bytes) : { declarations: [] }]
      })
    })
    return indexDeclarations(ecosystem, new Map(await Promise.all(reads)))
  }

  return async (purl) => {
    const ecosystem = ECOSYSTEMS.find((type) => type === purl?.type)
    if (!purl || !ecosystem) return []
    const index = await remember(indexes, ecosystem, () => load(ecosystem))
    return weighDeclarations(ecosystem, index.get(packageKey(purl)) ?? [], purl.version)
  }
}
