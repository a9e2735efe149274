import { Readable } from 'node:stream'
import { gzipSync } from 'node:zlib'
import { readSbom } from '../../src/formats/sbom.js'

const A = 'pkg:npm/a@1.0.0'
const B = 'pkg:npm/b@2.0.0'
const APP = 'pkg:npm/app@1.0.0'

async function purlsIn(content: object | string) {
  const bytes = Buffer.isBuffer(content) ? content : typeof content === 'string' ? content : JSON.stringify(content)
  const packages = await readSbom(Readable.from([Buffer.from(bytes)]), 'sbom.json')
  return packages.map(({ purl, name, version }) => purl || `${name} ${version}`.trim())
}

const cyclone = (components: object[], rest = {}) => ({ components, bomFormat: 'CycloneDX', ...rest })
const spdx = (packages: object[], rest = {}) => ({ spdxVersion: 'SPDX-2.3', packages, ...rest })
const entry = (purl: string, referenceType = 'purl') => ({
  SPDXID: `SPDXRef-${purl}`,
  externalRefs: [
    { referenceType: 'cpe23Type', referenceLocator: 'cpe:2.3:a:x' },
    { referenceType, referenceLocator: purl },
  ],
})
const related = (from: string, relationshipType: string, to: string) => ({
  relationships: [{ spdxElementId: `SPDXRef-${from}`, relationshipType, relatedSpdxElement: `SPDXRef-${to}` }],
})
const describing = (...purls: string[]) => ({ documentDescribes: purls.map((purl) => `SPDXRef-${purl}`) })

test.each([
  ['nested components', cyclone([{ purl: A, components: [{ purl: B }] }]), [A, B]],
  [
    "the product's parts, but not the product or the tools",
    cyclone([{ purl: A }], {
      metadata: { component: { purl: APP, components: [{ purl: B }] }, tools: { components: [{ purl: APP }] } },
    }),
    [A, B],
  ],
  [
    'components without a package URL, but not files',
    cyclone([
      { type: 'file', name: '/app/yarn.lock' },
      { type: 'application', name: 'package-lock.json' },
      { type: 'application', name: 'node', version: '24.1.0' },
      { type: 'library', group: 'acme', name: 'zlib', version: null },
    ]),
    ['node 24.1.0', 'acme/zlib'],
  ],
  ['no components', { bomFormat: 'CycloneDX' }, []],
  ['a described product', spdx([entry(APP), entry(A)], describing(APP)), [A]],
  ['DESCRIBES', spdx([entry(APP), entry(A)], related('DOCUMENT', 'DESCRIBES', APP)), [A]],
  ['DESCRIBED_BY', spdx([entry(APP), entry(A)], related(APP, 'DESCRIBED_BY', 'DOCUMENT')), [A]],
  ['a package that another describes', spdx([entry(A), entry(B)], related(A, 'DESCRIBES', B)), [A, B]],
  ['a document that describes all', spdx([entry(A), entry(B)], describing(A, B)), [A, B]],
  ['a document of one package', spdx([entry(A)], describing(A)), [A]],
  ["GitHub's wrapper", { sbom: spdx([entry(APP), entry(A)], describing(APP)) }, [A]],
  ['other reference types', spdx([entry(A, 'PURL'), entry(B, 'http://spdx.org/rdf/references/purl')]), [A, B]],
  ['NOASSERTION', spdx([{ name: 'zlib', versionInfo: 'NOASSERTION' }]), ['zlib']],
  [
    'SPDX 3',
    {
      '@graph': [
        { type: 'SpdxDocument', rootElement: ['urn:sbom'] },
        { type: 'software_Sbom', rootElement: ['urn:app'] },
        { type: 'software_Package', spdxId: 'urn:app', software_packageUrl: APP },
        { type: 'software_Package', software_packageUrl: A },
        { type: 'software_Package', externalIdentifier: [{ externalIdentifierType: 'packageUrl', identifier: B }] },
        { type: 'software_File', name: 'index.js' },
      ],
    },
    [A, B],
  ],
  [
    'SPDX 3 with `@type`, inline elements and an identifier that stands apart',
    {
      '@graph': [
        { '@type': 'SpdxDocument', element: ['urn:b', { type: 'software_Package', software_packageUrl: A }] },
        { '@type': 'software_Package', spdxId: 'urn:b', externalIdentifier: ['urn:id'] },
        { type: 'ExternalIdentifier', spdxId: 'urn:id', externalIdentifierType: 'purl', identifier: B },
      ],
    },
    [A, B],
  ],
  ['a package URL that is only the reference', cyclone([{ 'bom-ref': A, name: 'a' }]), [A]],
])('reads %s', async (_, document, purls) => {
  expect(await purlsIn(document)).toEqual(purls)
})

const text = JSON.stringify(cyclone([{ name: 'größe', version: '1' }]), null, 2).replaceAll('\n', '\r\n')

test.each([
  ['CRLF', Buffer.from(text)],
  ['a byte-order mark', Buffer.from(`\ufeff${text}\r\n`)],
  ['UTF-16LE', Buffer.from(`\ufeff${text}\r\n`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('reads a file saved with %s', async (_, bytes) => {
  expect(await purlsIn(bytes)).toEqual(['größe 1'])
})

test.each([
  ['a lock file', { lockfileVersion: 3, packages: { '': { name: 'app' } } }, /no CycloneDX or SPDX document/],
  ['keys in another letter case', { BomFormat: 'CycloneDX', Components: [] }, /no CycloneDX or SPDX document/],
  ['XML', '<?xml version="1.0"?><bom/>', /is XML/],
  ['XML from PowerShell', Buffer.from('\ufeff<bom/>', 'utf16le'), /is XML/],
  ['a login page', '<!DOCTYPE html><html>', /is a web page/],
  ['tag-value', '## Document\nSPDXVersion: SPDX-2.3\n', /tag-value/],
  ['comments alone', '# \n \n'.repeat(700), /not valid JSON/],
  ['gzip', gzipSync(text), /is packed/],
  ["npm's banner", `\n> app@1.0.0 sbom\n> npm sbom\n\n${text}`, /package manager's banner/],
  ['a log line', `[INFO] Writing\r\n${text}`, /other text above the JSON/],
  ['two documents', `${text}\n${text}`, /not valid JSON/],
  ['components in a string', { ...cyclone([]), components: `[{"purl":"${A}"}]` }, /`components` is no list/],
  ['converted XML', { ...cyclone([]), components: { component: [{ purl: A }] } }, /`components` is no list/],
  ['a misspelt list', { sbom: { spdxVersion: 'SPDX-2.3', Packages: [entry(A)] } }, /has `Packages`, where/],
  ['a graph alone', cyclone([], { dependencies: [{ ref: APP, dependsOn: [A] }] }), /lists no packages/],
  ['relationships alone', spdx([], related(APP, 'DEPENDS_ON', A)), /lists no packages/],
  ['a draft of SPDX 3', { '@graph': [{ type: 'SpdxDocument' }, { type: 'Package' }] }, /unknown type `Package`/],
  ['a cut-off file', text.slice(0, -8), /cut off/],
  ['a package URL that is no text', cyclone([{ purl: 1 }]), /`purl` is not string/],
])('refuses %s', async (_, content, message) => {
  await expect(purlsIn(content)).rejects.toThrow(message)
})
