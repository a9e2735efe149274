import { readFileSync } from 'node:fs'
import { memberSpans, splice, type Span } from './json-spans.js'
import type { Assessments, FileFacts, ReportInfo, RlDiff, RlJson } from './types.js'

/** A document, its bytes, or the path of its file. */
export type ReportSource = object | Buffer | string

export type Stamp = Pick<RlJson, 'catalogue' | 'duration' | 'timestamp' | 'version'>

function bytesOf(source: ReportSource): Buffer {
  if (typeof source === 'string') return readFileSync(source)
  return Buffer.isBuffer(source) ? source : Buffer.from(JSON.stringify(source))
}

const decode = (bytes: Buffer): unknown => JSON.parse(new TextDecoder().decode(bytes))

function load<T>(source: ReportSource, format: string, read: (bytes: Buffer) => T): T {
  try {
    return read(bytesOf(source))
  } catch (cause) {
    const name = typeof source === 'string' ? source : 'the document'
    throw new Error(`Cannot replay ${name} as ${format}: ${(cause as Error).message}`, { cause })
  }
}

export function loadDiff(source: ReportSource): RlDiff {
  return load(source, 'rl-diff', (bytes) => {
    const document = decode(bytes) as Partial<RlDiff>
    if (document.report?.diff === undefined || !document.report.info?.summary) throw new Error('it has no report.diff')
    return document as RlDiff
  })
}

export function loadReport(source: ReportSource): Recording {
  return load(source, 'rl-json', (bytes) => new Recording(bytes))
}

/** An rl-json document kept as bytes. Only its small parts are parsed, so a huge one costs no more than its size. */
export class Recording {
  readonly info: ReportInfo
  readonly assessments: Assessments
  private readonly envelope: Map<string, Span>
  private readonly infoSpan: Span
  private parsed: RlJson | undefined

  constructor(private readonly bytes: Buffer) {
    const required = (members: Map<string, Span>, name: string): Span => {
      const span = members.get(name)
      if (!span) throw new Error(`it has no "${name}"`)
      return span
    }
    this.envelope = memberSpans(bytes, [0, bytes.length])
    const report = memberSpans(bytes, required(this.envelope, 'report'))
    const metadata = memberSpans(bytes, required(report, 'metadata'))
    this.infoSpan = required(report, 'info')
    this.info = decode(bytes.subarray(...this.infoSpan)) as ReportInfo
    this.assessments = decode(bytes.subarray(...required(metadata, 'assessments'))) as Assessments
  }

  /** Parsed on first use, which only the derived formats need. */
  get metadata(): RlJson['report']['metadata'] {
    this.parsed ??= decode(this.bytes) as RlJson
    return this.parsed.report.metadata
  }

  /** The document as if this analysis of this file had produced it. */
  play(file: Pick<FileFacts, 'hashes' | 'name' | 'size'>, stamp: Stamp): Buffer[] {
    const edits: [Span, unknown][] = [[this.infoSpan, { ...this.info, file: { ...this.info.file, ...file } }]]
    for (const [key, value] of Object.entries(stamp)) {
      const span = this.envelope.get(key)
      if (span) edits.push([span, value])
    }
    return splice(this.bytes, edits)
  }
}
