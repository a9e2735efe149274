import * as v from 'valibot'
import type { Named } from '../core/dependencies/selection.js'
import { FormatError } from '../core/errors.js'
import { visitJson, type Bytes } from './json-stream.js'
import { listOf, parseWire, Text, Texts } from './wire.js'

const MAX_SBOM_PACKAGES = 200_000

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
  primaryPackagePurpose: Text,
  externalRefs: listOf(v.object({ referenceType: Text, referenceLocator: Text })),
})
const SpdxRelationship = v.object({ spdxElementId: Text, relationshipType: Text, relatedSpdxElement: Text })

const Spdx3Element = v.looseObject({ type: v.optional(v.unknown()) })
const Spdx3Collection = v.object({ rootElement: Texts })
const Spdx3Package = v.object({
  spdxId: Text,
  name: Text,
  software_packageVersion: Text,
  software_packageUrl: Text,
  software_primaryPurpose: Text,
  externalIdentifier: listOf(v.object({ externalIdentifierType: Text, identifier: Text })),
})

const KEYS = [
  'bomFormat',
  'components.*',
  'metadata.component.components.*',
  'spdxVersion',
  'packages.*',
  'documentDescribes',
  'relationships.*',
  '@graph.*',
]
/** GitHub's export wraps its SPDX document in `sbom`. */
const PATHS = KEYS.flatMap((key) => [`$.${key}`, `$.sbom.${key}`])

interface Entry extends Named {
  id: string
  kind: string
}

/** The packages of a CycloneDX or SPDX JSON document, without the product that it describes. */
export async function readSbom(source: Bytes, name: string): Promise<Named[]> {
  const builder = new SbomBuilder(name)
  await visitJson(source, name, PATHS, ([first, second], value) =>
    builder.add(first === 'sbom' ? second : first, value),
  )
  return builder.packages()
}

class SbomBuilder {
  private readonly entries: Entry[] = []
  private readonly described = new Set<string>()
  private isRecognised = false

  constructor(private readonly file: string) {}

  add(key: string | undefined, value: unknown): void {
    if (key === 'bomFormat' || key === 'spdxVersion') this.isRecognised = true
    else if (key === 'components' || key === 'metadata') this.addComponent(value)
    else if (key === 'packages') this.addSpdxPackage(value)
    else if (key === 'relationships') this.addRelationship(value)
    else if (key === 'documentDescribes') this.describe(parseWire(Texts, value, this.file))
    else this.addSpdx3Element(value)
  }

  packages(): Named[] {
    if (!this.isRecognised) {
      throw new FormatError(
        `${this.file} is no CycloneDX or SPDX document: it has neither \`bomFormat\` nor \`spdxVersion\`.`,
      )
    }
    // Some tools have the document describe every package, or its only one.
    const described = this.entries.filter(({ id }) => id !== '' && this.described.has(id))
    const product = described.length === 1 && this.entries.length > 1 ? described[0] : undefined
    return this.entries
      .filter((entry) => entry !== product && isPackage(entry))
      .map(({ name, version, purl }) => ({ name, version: version === 'NOASSERTION' ? '' : version, purl }))
  }

  private addEntry(entry: Entry): void {
    if (this.entries.push(entry) > MAX_SBOM_PACKAGES) {
      throw new FormatError(`${this.file} lists over ${MAX_SBOM_PACKAGES} packages.`)
    }
  }

  private describe(ids: string[]): void {
    for (const id of ids) this.described.add(id)
  }

  private addComponent(value: unknown): void {
    const { type: kind, group, name, version, purl, components } = parseWire(CycloneComponent, value, this.file)
    this.addEntry({ id: '', kind, name: group ? `${group}/${name}` : name, version, purl })
    for (const part of components) this.addComponent(part)
  }

  private addSpdxPackage(value: unknown): void {
    const { SPDXID, name, versionInfo, primaryPackagePurpose, externalRefs } = parseWire(SpdxPackage, value, this.file)
    // Older tools write the type as an address that ends in the word.
    const purl = externalRefs.find(({ referenceType }) => /\bpurl$/i.test(referenceType))?.referenceLocator ?? ''
    this.addEntry({ id: SPDXID, kind: primaryPackagePurpose, name, version: versionInfo, purl })
  }

  private addRelationship(value: unknown): void {
    const { spdxElementId, relationshipType, relatedSpdxElement } = parseWire(SpdxRelationship, value, this.file)
    const type = relationshipType.toUpperCase()
    if (type === 'DESCRIBES' && isDocument(spdxElementId)) this.describe([relatedSpdxElement])
    if (type === 'DESCRIBED_BY' && isDocument(relatedSpdxElement)) this.describe([spdxElementId])
  }

  private addSpdx3Element(value: unknown): void {
    const { type } = parseWire(Spdx3Element, value, this.file)
    if (type === 'SpdxDocument' || type === 'software_Sbom') {
      this.isRecognised = true
      this.describe(parseWire(Spdx3Collection, value, this.file).rootElement)
    } else if (type === 'software_Package') {
      const found = parseWire(Spdx3Package, value, this.file)
      const external = found.externalIdentifier.find((each) => /^packageUrl$/i.test(each.externalIdentifierType))
      this.addEntry({
        id: found.spdxId,
        kind: found.software_primaryPurpose,
        name: found.name,
        version: found.software_packageVersion,
        purl: found.software_packageUrl || (external?.identifier ?? ''),
      })
    }
  }
}

function isDocument(id: string): boolean {
  return id.toUpperCase() === 'SPDXREF-DOCUMENT'
}

/** Scanners also list the files that they read, and Trivy calls each lock file an application. */
function isPackage({ purl, version, kind }: Entry): boolean {
  const word = kind.toLowerCase()
  return purl !== '' || !(word === 'file' || (word === 'application' && version === ''))
}
