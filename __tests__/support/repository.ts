/** A repository in memory. A `«mark»` in a file names its line, and is taken out before the file is read. */

import { expect, test } from '@jest/globals'
import { createHash } from 'node:crypto'
import { createLocator, type LocationHints } from '../../src/app/locate/index.js'
import type { Component, Finding } from '../../src/core/model/finding.js'
import type { SourceTree } from '../../src/ports/source-tree.js'
import { vulnerability } from './results.js'

export type Files = Record<string, string>

const MARK = / ?«(.*)»/
const ENCODINGS: Record<string, (text: string) => Buffer> = {
  'UTF-8': (text) => Buffer.from(text),
  'BOM and CRLF': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
}

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex')
}

export function withoutMarks(text: string): string {
  return text.replace(new RegExp(MARK, 'g'), '')
}

export function treeOf(files: Files, encode = ENCODINGS['UTF-8']): SourceTree {
  const contents = new Map(Object.entries(files).map(([path, text]) => [path, encode(withoutMarks(text))]))
  return {
    files: async () => [...contents.keys()].sort(),
    read: async (path, maxBytes) => (contents.get(path)?.length <= maxBytes ? contents.get(path) : null),
    sha256: async (path) => (contents.has(path) ? sha256(contents.get(path)) : null),
  }
}

export function packaged(purl: string): Component {
  const [, name, version = ''] = /([^/@]+)(?:@([^/?]*))?(?:\?.*)?$/.exec(purl)
  return { name, version, purl }
}

export function advisoryIn(purl: string, fields: Partial<Finding> = {}): Finding {
  return vulnerability('CVE-2030-0001', packaged(purl), fields)
}

/** Where the finding is placed: the line's mark, else `file:line`, else the file, else null. */
export async function placeOf(files: Files, finding: Finding, hints?: LocationHints, tree = treeOf(files)) {
  const [{ location }] = await createLocator(tree).locate([finding], hints)
  if (!location?.line) return location?.file ?? null
  return MARK.exec(files[location.file].split('\n')[location.line - 1])?.[1] ?? `${location.file}:${location.line}`
}

/** One test for each row, which must hold in every encoding. */
export function testPlaces(files: Files, rows: [why: string, purl: string, mark: string | null][]): void {
  test.each(rows)('%s: %s', async (_, purl, mark) => {
    for (const [encoding, encode] of Object.entries(ENCODINGS)) {
      expect([encoding, await placeOf(files, advisoryIn(purl), {}, treeOf(files, encode))]).toEqual([encoding, mark])
    }
  })
}
