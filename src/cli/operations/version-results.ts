import { pollUntil } from '../../app/analysis/wait.js'
import { timeOf } from '../../core/dates.js'
import { sha256Hex } from '../../core/options/parsers.js'
import { isSameAnalysis } from '../../core/storage/freshness.js'
import { describeBuild, describeRef } from '../../core/versions/names.js'
import type { VersionStatus } from '../../service/portal/version-client.js'
import { option, toggle } from '../inputs.js'
import { fields, sections, table } from '../layout.js'
import { operation } from '../operation.js'
import { analysisFailed, wait, whenAnalysed } from './analysis-wait.js'
import { buildOf, versionArgument as ref } from './targets.js'

export const RESULT_OPERATIONS = [
  operation({
    name: 'version status',
    summary: 'Show where the analysis of a version stands',
    details:
      'DONE says nothing of pass or fail; `version checks` does. With --wait, an analysis that ends in ERROR exits 2.',
    examples: ['version status shop/web@1.2.0 --wait'],
    inputs: { ref, repro: toggle('of the reproducible build'), wait },
    async run({ ref, repro, wait }, session) {
      const build = buildOf(repro)
      const ask = async (): Promise<VersionStatus | undefined> => {
        const status = await session.versions.status(ref, build)
        return wait && status.progress.state === 'running' ? undefined : status
      }
      const { answer, progress } = await pollUntil(session.world, `the analysis of ${describeBuild(ref, build)}`, ask)
      const lines = fields({
        Version: describeBuild(ref, build),
        Analysis: progress.label,
        'Analysed at': timeOf(progress.timestamp),
        Quality: progress.quality,
        'SHA-256': progress.sha256,
        Report: progress.reportUrl,
      })
      return {
        json: answer,
        lines,
        error: wait && progress.state === 'failed' ? analysisFailed(ref, build) : undefined,
      }
    },
  }),
  operation({
    name: 'version checks',
    summary: "Show the service's verdict on a version",
    details: 'Exits 1 when the verdict is fail, 0 when it is pass or warning, and 2 when there is none.',
    examples: ['version checks shop/web@1.2.0 --wait'],
    inputs: { ref, wait, sha256: option('hash', 'give no verdict but that of the file with this SHA-256', sha256Hex) },
    async run({ ref, wait, sha256 }, session) {
      const { answer, checks } = await whenAnalysed(
        session,
        { ref, build: 'version', wait, sha256 },
        async (progress) => {
          const found = await session.client.checksWithAnswer(ref)
          return found && isSameAnalysis(found.checks, progress) ? found : null
        },
      )
      const { scanStatus, artifact, assessments } = checks
      const lines = sections(
        fields({
          Version: describeRef(ref),
          Verdict: scanStatus,
          'Analysed at': timeOf(checks.timestamp),
          File: artifact.name,
          'SHA-256': artifact.sha256,
        }),
        table(
          ['CHECK', 'STATUS', 'LABEL'],
          checks.checks.map(({ kind, ofRepro, status, label }) => [
            ofRepro && kind !== 'repro' ? `${kind} (repro)` : kind,
            status,
            label,
          ]),
        ),
        table(
          ['ASSESSMENT', 'STATUS', 'RISK'],
          Object.entries(assessments).map(([name, { status, label }]) => [name, status, label]),
        ),
      )
      return { json: answer, lines, failed: scanStatus === 'fail' }
    },
  }),
]
