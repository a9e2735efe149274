import { withAliases } from '../../app/affected/aliases.js'
import { Search } from '../../app/affected/search.js'
import { noFindings, type Findings, type Hit } from '../../core/affected/answer.js'
import { parseQueries, type Query } from '../../core/affected/queries.js'
import { dayOf } from '../../core/dates.js'
import { GateError, survivable, toProblem } from '../../core/errors.js'
import { compareText } from '../../core/model/finding.js'
import { Notes } from '../../core/notes.js'
import { basisNotes, hitLines, nameOfUnread, summaryLines } from '../../render/affected.js'
import { keepHeapSmall } from '../../system/heap.js'
import type { Outcome } from '../operation.js'
import type { Session } from '../session.js'
import { githubLookups } from './github.js'
import { progressLog } from './progress.js'

interface Flags {
  ids: string[]
  project: string[]
  package: string[]
  previews: boolean
}

export async function affected(flags: Flags, session: Session, printsJson: boolean): Promise<Outcome> {
  const { terminal, network, world } = session
  const asked = readQueries(flags.ids)
  keepHeapSmall()
  const warnings = new Notes()
  const { otherIds, standing } = githubLookups(session, warnings)
  const { queries, notes, failures } = await withAliases(asked, otherIds)

  const onHit = (hit: Hit): void =>
    hitLines(hit).forEach((line) => (printsJson ? terminal.log.info(line) : terminal.out(line)))
  const search = new Search({ ...world, standing, onHit, onProgress: progressLog(network) }, queries)
  const shown = queries.map((query) => ({
    kind: query.kind,
    id: query.id,
    aliases: 'aliases' in query ? query.aliases : [],
  }))
  const documentOf = (found: Findings, error: string | null): object => ({
    complete: error === null,
    error,
    queries: shown,
    ...found,
    notes,
  })
  let findings: Findings
  try {
    findings = await search.run({ projects: flags.project, packages: flags.package, previews: flags.previews })
  } catch (error) {
    // The search could not start. That is an incomplete answer too, so it has a document.
    const { message, remedy } = toProblem(error)
    return {
      json: documentOf(noFindings(), `${message} ${remedy}`.trim()),
      lines: [],
      error: new GateError(message, remedy),
    }
  } finally {
    for (const { message } of warnings.all) terminal.log.info(`Warning: ${message}`)
  }

  const problems = [...problemsOf(findings), ...failures]
  const complete = problems.length === 0
  notes.push(...failures, ...basisNotes(findings, queries, dayOf(network.clock.now())))
  // The sort is stable, so a package's newest release mostly stays first.
  findings.hits.sort((a, b) => compareText(a.project, b.project) || compareText(a.package, b.package))
  return {
    json: documentOf(findings, complete ? null : problems.join('\n')),
    lines: [...(findings.hits.length > 0 ? [''] : []), ...summaryLines(findings, queries, complete), '', ...notes],
    failed: findings.hits.length > 0,
    error: complete ? undefined : new GateError(problems.join('\n')),
  }
}

function readQueries(ids: string[]): Query[] {
  try {
    return parseQueries(ids)
  } catch (error) {
    throw new GateError(`An <id> ${survivable(error)}.`, 'See `artifact-gate affected --help`.')
  }
}

function problemsOf({ unread: [first], counts }: Findings): string[] {
  if (first) return [`The search is incomplete. ${nameOfUnread(first)}: ${first.reason}`]
  return counts.listed > 0 ? [] : ['There is no release to search. Check the group, `--project` and `--package`.']
}
