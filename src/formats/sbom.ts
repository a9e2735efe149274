import * as v from 'valibot'
import type { Named } from '../core/dependencies/listing.js'
import { FormatError } from '../core/errors.js'
import { visitJson, type Bytes } from './json-stream.js'
import { listOf, parseWire, Text, Texts } from './wire.js'

export const MAX_SBOM_PACKAGES = 200_000

const CycloneComponent = v.object({
  type: Text,
  group: Text,
  name: Text,
  version: Text,
  purl: Text,
  components: listOf(v.unknown()),
})

const SpdxPackage = v.object({
  SPDXID: Text,
  name: Text,
  versionInfo: Text,
  externalRefs: listOf(v.object({ referenceType: Text, referenceLocator: Text })),
})
const SpdxRelationship = v.object({ relationshipType: Text, relatedSpdxElement: Text })
const Spdx3Element = v.object({ type: Text, name: Text, software_packageVersion: Text, software_packageUrl: Text })

const KEYS = [
  'bomFormat',
  'components.*',
  'spdxVersion',
  'packages.*',
  'documentDescribes',
  'relationships.*',
  '@graph.*',
]
/** GitHub's export wraps its SPDX document in `sbom`. */
const PATHS = KEYS.flatMap((key) => [`$.${key}`, `$.sbom.${key}`])

/** The packages of a CycloneDX or SPDX JSON document, without the product that it describes. */
export async function readSbom(source: Bytes, name: string): Promise<Named[]> {
  const packages: (Named & { id?: string })[] = []
  const described = new Set<string>()
  let isSbom = false
  const add = (found: (typeof packages)[number]): void => {
    if (packages.push(found) > MAX_SBOM_PACKAGES)
      throw new FormatError(`${name} lists over ${MAX_SBOM_PACKAGES} packages.`)
  }
  const addComponent = (value: unknown): void => {
    const { type, group, name: own, version, purl, components } = parseWire(CycloneComponent, value, name)
    if (purl !== '' || type.toLowerCase() !== 'file') add({ name: group ? `${group}/${own}` : own, version, purl })
    components.forEach(addComponent)
  }

  await visitJson(source, name, PATHS, (path, value) => {
    const key = path[0] === 'sbom' ? path[1] : path[0]
    if (key === 'bomFormat' || key === 'spdxVersion') isSbom = true
    else if (key === 'components') addComponent(value)
    else if (key === 'documentDescribes') for (const id of parseWire(Texts, value, name)) described.add(id)
    else if (key === 'relationships') {
      const { relationshipType, relatedSpdxElement } = parseWire(SpdxRelationship, value, name)
      if (relationshipType.toUpperCase() === 'DESCRIBES') described.add(relatedSpdxElement)
    } else if (key === 'packages') {
      const { SPDXID: id, name: own, versionInfo: version, externalRefs } = parseWire(SpdxPackage, value, name)
      const purl = externalRefs.find(({ referenceType }) => referenceType.toLowerCase() === 'purl')?.referenceLocator
      add({ id, name: own, version, purl: purl ?? '' })
    } else if (v.is(v.object({ type: v.picklist(['SpdxDocument', 'software_Package']) }), value)) {
      const {
        type,
        name: own,
        software_packageVersion: version,
        software_packageUrl: purl,
      } = parseWire(Spdx3Element, value, name)
      if (type === 'SpdxDocument') isSbom = true
      else add({ name: own, version, purl })
    }
  })
  if (!isSbom)
    throw new FormatError(`${name} is no CycloneDX or SPDX document: it has neither \`bomFormat\` nor \`spdxVersion\`.`)
  // Some tools have the document describe every package, or its only one.
  const hasProduct = described.size === 1 && packages.length > 1
  return packages.filter(({ id = '' }) => !(hasProduct && described.has(id)))
}
