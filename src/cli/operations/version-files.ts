import { GateError } from '../../core/errors.js'
import { required } from '../../core/lookup.js'
import {
  mayHoldKeys,
  parseReportType,
  REPORT_TYPES,
  reportFileName,
  type EvidenceType,
} from '../../core/model/report-types.js'
import { baseName } from '../../core/versions/file-names.js'
import { describeBuild, portableName, type VersionRef } from '../../core/versions/names.js'
import { readChunks, sha256Of } from '../../system/disk.js'
import { argument, option, toggle } from '../inputs.js'
import { kindOfPath, prepareOutput } from '../local-files.js'
import { operation, type Outcome } from '../operation.js'
import { anyText } from '../parsers.js'
import type { Session } from '../session.js'
import { wait, whenAnalysed } from './analysis-wait.js'
import { buildOf, versionArgument as ref } from './targets.js'

const repro = toggle('of the reproducible build')

async function saveEvidence(
  type: EvidenceType,
  { ref, output, repro, wait }: { ref: VersionRef; output: string | undefined; repro: boolean; wait: boolean },
  session: Session,
): Promise<Outcome> {
  const build = buildOf(repro)
  const file = output ?? reportFileName(type, session.portal.settings.purlType)
  await prepareOutput(file)
  await whenAnalysed(
    session,
    { ref, build, wait },
    async () => required(await session.client.download(ref, type, file, { build })) || null,
  )
  if (mayHoldKeys(type)) session.terminal.log.info(`${file} can hold private keys that were found in the artifact.`)
  return { json: { ...ref, build, type, file }, lines: [`Saved ${file}.`] }
}

/** The name that it was uploaded under. That comes from the service, so it is made harmless. */
async function uploadedName({ client }: Session, ref: VersionRef): Promise<string> {
  const name = required(await client.checks(ref))?.artifact.name ?? ''
  return portableName(baseName(name) || `${ref.package}-${ref.version}`)
}

export const FILE_OPERATIONS = [
  operation({
    name: 'version report',
    summary: 'Save a report of a version',
    details: 'The diff report exists only for a version that was uploaded with a baseline.',
    examples: ['version report shop/web@1.2.0 cyclonedx --output sbom.json'],
    inputs: {
      ref,
      type: argument('type', `${REPORT_TYPES.join(', ')}; the service's own spellings work too`, anyText),
      output: option('file', 'where to save it; default a name such as report.cyclonedx.json', anyText),
      repro,
      wait,
    },
    async run(values, session) {
      const type = parseReportType(values.type, session.portal.settings.purlType)
      if (type === null)
        throw new GateError(`There is no report "${values.type}".`, `Choose from ${REPORT_TYPES.join(', ')}.`)
      if (type === 'checks' && values.repro)
        throw new GateError('The checks report covers both builds.', 'Leave out --repro.')
      return saveEvidence(type, values, session)
    },
  }),
  operation({
    name: 'version archive',
    summary: 'Save the full report archive of a version',
    details: 'The archive can hold private keys that were found in the artifact.',
    examples: ['version archive shop/web@1.2.0 --output web-1.2.0.rl-safe'],
    inputs: { ref, output: option('file', 'where to save it; default report.rl-safe', anyText), repro, wait },
    run: (values, session) => saveEvidence('archive', values, session),
  }),
  operation({
    name: 'version download',
    summary: 'Download the artifact itself; this costs download capacity',
    details:
      "Each download costs the artifact's size in download capacity, even one that fails. " +
      'The file is saved only if it has the SHA-256 that the Portal states. One that is already there costs nothing.',
    examples: ['version download shop/web@1.2.0 --output web.tgz'],
    inputs: {
      ref,
      output: option(
        'file',
        'where to save it; default the name it was uploaded under, never over another file',
        anyText,
      ),
      repro,
      wait,
    },
    async run({ ref, output, repro, wait }, session) {
      const { network } = session
      const build = buildOf(repro)
      if (output !== undefined) await prepareOutput(output)
      const stored = await whenAnalysed(session, { ref, build, wait }, (progress) => Promise.resolve(progress))
      const file = output ?? (await uploadedName(session, ref))
      if (output === undefined) await prepareOutput(file)

      if ((await kindOfPath(file)) === 'file') {
        const sha256 = await sha256Of(readChunks(file, network.deadline.signal))
        const json = { ...ref, build, file, sha256, downloaded: false }
        if (sha256 === stored.sha256) return { json, lines: [`${file} is that artifact already.`] }
        if (output === undefined)
          throw new GateError(`${file} exists, with other content.`, 'Name the file with --output.')
      }
      network.log.info(`Downloading ${describeBuild(ref, build)}. This costs its size in download capacity.`)
      const sha256 = await session.versions.download(ref, build, file)
      return { json: { ...ref, build, file, sha256, downloaded: true }, lines: [`Saved ${file}, SHA-256 ${sha256}.`] }
    },
  }),
]
