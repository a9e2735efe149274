import { readFileSync } from 'node:fs'
import { Readable } from 'node:stream'
import { parsePolicyFile } from '../../src/formats/policy-file.js'
import { parseResultFile } from '../../src/formats/result-file.js'
import { readSavedReport } from '../../src/formats/saved-report.js'
import { readSbom } from '../../src/formats/sbom.js'

const RESULT = readFileSync(new URL('fixtures/result-format-1.json', import.meta.url), 'utf8')
const SBOM = '{"bomFormat":"CycloneDX","components":[{"name":"größe"}]}'
const policy = (bytes) => parsePolicyFile(bytes, 'policy.yml')

describe.each([
  ['a policy', 'only-new: true\n', policy],
  ['a policy that starts with a comment', '# Ours\nonly-new: true\n', policy],
  ['a policy of one comment', '# Nothing yet', policy],
  ['a result file', RESULT, parseResultFile],
  ['an SBOM', SBOM, (bytes) => readSbom(Readable.from([bytes]), 'sbom.json')],
  ['a file beside the reports', SBOM, (bytes) => readSavedReport(() => Readable.from([bytes]))],
])('%s', (_, text, read) => {
  const utf16 = (content) => [Buffer.from(content, 'utf16le'), Buffer.from(content, 'utf16le').swap16()]

  test('is the same after any byte-order mark', async () => {
    const plain = await read(Buffer.from(text))
    for (const bytes of [Buffer.from(`\ufeff${text}`), ...utf16(`\ufeff${text}`)]) {
      expect(await read(bytes)).toEqual(plain)
    }
  })

  test('is refused as UTF-16 without a mark', async () => {
    for (const bytes of utf16(text)) await expect(async () => read(bytes)).rejects.toThrow(/save it as UTF-8/i)
  })
})
