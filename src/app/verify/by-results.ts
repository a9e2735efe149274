import { dayOf } from '../../core/dates.js'
import { GateError } from '../../core/errors.js'
import { RECORDING_COMMANDS, verifyRecords, type Recorded } from '../../core/gate/verification.js'
import { describeRef } from '../../core/versions/names.js'
import { MAX_JUDGED_RESULT_BYTES, RESULT_NAME } from '../../formats/result-file.js'
import type { InputCheck } from '../inputs.js'
import { advance, type Shown } from '../item.js'
import { readResultFiles } from '../result-files.js'
import { endingOf, type Ending } from '../result.js'
import type { Run } from '../run.js'
import type { Described } from '../store/sources.js'
import { failure, hashed, ofDay, wantedVersion } from './subject.js'

/** Without the Portal: each file's hash and verdict, as the result files of its release record them. */
export async function verifyByResults(
  run: Pick<Run, 'inputs' | 'options' | 'event' | 'tag' | 'files' | 'notes' | 'clock'>,
  check: InputCheck,
  sources: Described[],
): Promise<Ending> {
  const { options } = run
  if (options.require) check.add('`require` needs the Portal, so it cannot be combined with `from`.')
  const records = await readRecords(run, check)
  if (options.dryRun) return endingOf([], 'skipped')
  run.notes.warn('Only result files were read. They cannot show a later revocation, or malware that was found since.')
  const items = sources.map(async (source) =>
    advance(await hashed(run, source, {}), ({ sha256 }, notes): Shown => {
      const version = wantedVersion(run)?.replaceAll('{version}', () => source.ownVersion ?? '') ?? null
      const wanted = { project: options.project, template: source.template, version }
      const { holder, objection } = verifyRecords(records, sha256, wanted, dayOf(run.clock.now()))
      if (holder === undefined) return { shown: failure(objection ?? '') }
      const { project, package: name, version: held, analysis } = holder.artifact
      if (objection === null)
        notes.notice(
          `These are the bytes of ${describeRef(holder.artifact)}, which passed on its analysis${ofDay(analysis)}.`,
        )
      return {
        shown: {
          project,
          package: name,
          version: held,
          ...(objection === null ? { verdict: 'pass' } : failure(objection)),
        },
      }
    }),
  )
  return endingOf(await Promise.all(items))
}

/** A release's other assets may lie in the same folder. */
async function readRecords(run: Pick<Run, 'options' | 'files'>, check: InputCheck): Promise<Recorded[]> {
  const matched = await check.files('from', run.options.from)
  check.finish()
  const named = matched.filter(({ name }) => RESULT_NAME.test(name))
  const { results, problems } = await readResultFiles(
    run.files,
    named.length > 0 ? named : matched,
    MAX_JUDGED_RESULT_BYTES,
  )
  const records = results.flatMap(({ result }) =>
    RECORDING_COMMANDS.includes(result.command) ? result.artifacts.map((artifact) => ({ result, artifact })) : [],
  )
  if (problems.length === 0 && records.length > 0) return records
  throw new GateError(
    problems.slice(0, 10).join('\n') || '`from` matches no result of `scan` or `collect` that names an artifact.',
    'Give the `*.result.json` files that `attach-to-release` put on the release.',
  )
}
