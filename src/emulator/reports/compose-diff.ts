import { randomUUID } from 'node:crypto'
import { digest, nameUuid } from '../ids.js'
import { COMPOSED_AT, ENGINE } from './compose-report.js'
import { fileFacts } from './inventory.js'
import type { DiffChange, DiffEntry, RlDiff, Status } from './types.js'

export interface DiffFileSpec {
  path: string
  /** Of the new file; of the old one when it was removed. */
  sha256?: string
  /** Sentences about behaviours that the file gained. */
  behaviours?: string[]
  /** Ids of rules that the file newly matches. */
  rules?: string[]
  malicious?: boolean
}

export interface DiffSpec {
  added?: (string | DiffFileSpec)[]
  changed?: (string | DiffFileSpec)[]
  removed?: (string | DiffFileSpec)[]
  /** `pass` by default, even with malicious files: real diffs do the same. */
  status?: Status
}

function change(kind: DiffChange['change'], previous: string, current: string): DiffChange {
  return { change: kind, current, previous, tags: [] }
}

function entry(kind: DiffChange['change'], file: string | DiffFileSpec): DiffEntry {
  const spec: DiffFileSpec = typeof file === 'string' ? { path: file } : file
  const sha256 = spec.sha256 ?? digest('sha256', `${spec.path} `)
  const previous = { added: '', changed: digest('sha256', sha256), removed: sha256 }[kind]
  const changes: DiffEntry['changes'] = { hash: [change(kind, previous, kind === 'removed' ? '' : sha256)] }
  const gained = {
    classification: spec.malicious ? ['malicious'] : [],
    indicator: spec.behaviours ?? [],
    policy: spec.rules ?? (spec.malicious ? ['SQ30103'] : []),
  }
  for (const [category, values] of Object.entries(gained)) {
    if (values.length > 0) changes[category] = values.map((value) => change('added', '', value))
  }
  // For a changed file, `file` describes the old version.
  const facts = fileFacts(spec.path, previous || sha256)
  return { changes, file: facts, uuid: nameUuid(randomUUID()), violations: [], warnings: [] }
}

function side(version: string, sha256: string): object {
  const classification = { result: '', status: 'Unknown' }
  return {
    artifact: { classification, ...fileFacts('', sha256), name: 'artifact.zip' },
    'rl-store': {
      package: 'package',
      project: 'project',
      purl: `pkg:rl/project/package@${version}`,
      qualifiers: {},
      version,
    },
  }
}

/** Builds an rl-diff document. As in real ones, the artifact itself is an entry and counts as a changed file. */
export function composeDiff({ added = [], changed = [], removed = [], status = 'pass' }: DiffSpec = {}): RlDiff {
  const root = entry('changed', '')
  root.file.name = 'artifact.zip'
  const diff = [
    root,
    ...changed.map((file) => entry('changed', file)),
    ...added.map((file) => entry('added', file)),
    ...removed.map((file) => entry('removed', file)),
  ]
  const summary = {
    enforcements: status === 'fail' ? 1 : 0,
    exclusions: 0,
    'files-added': added.length,
    'files-changed': changed.length + 1,
    'files-removed': removed.length,
    'repro-fails': 0,
    reproducible: 'repro-not-checked',
    status,
    violations: status === 'pass' ? 0 : 1,
  }
  const { previous = '', current = '' } = root.changes.hash?.[0] ?? {}
  const info = { properties: null, source: side('1', previous), statistics: null, summary, target: side('2', current) }
  const { catalogue, version } = ENGINE
  return { catalogue, duration: '00:00:00.000', report: { diff, info }, schema: 1, timestamp: COMPOSED_AT, version }
}
