import { basename } from 'node:path'
import { publicAddress } from '../../core/options/addresses.js'
import { GateError } from '../../core/errors.js'
import { describeRef, type VersionRef } from '../../core/versions/names.js'
import { bytes, importAddress } from '../../core/options/parsers.js'
import { parsePurl } from '../../core/model/purl.js'
import { MAX_UPLOAD_BYTES } from '../../core/storage/retention.js'
import type { Build, WasStored } from '../../ports/portal.js'
import { formatBytes } from '../../render/units.js'
import { PortalClient } from '../../service/portal/client.js'
import { describeBuild } from '../../service/portal/version-client.js'
import { sha256Of } from '../../system/disk.js'
import { readSecret, SECRET_VARIABLES } from '../environment.js'
import { argument, option, setting, toggle } from '../inputs.js'
import { openPayload } from '../local-files.js'
import { operation } from '../operation.js'
import { anyText, portalName } from '../parsers.js'
import { metadataInputs } from './metadata-inputs.js'
import { buildOf, versionArgument as ref } from './targets.js'

const [PASSWORD_VARIABLE] = SECRET_VARIABLES['import-password']
const [TOKEN_VARIABLE] = SECRET_VARIABLES['import-token']

const placementInputs = {
  replace: toggle('overwrite the version if it exists'),
  force: toggle('if the package is full, let the service delete its oldest version, released or not'),
  diffWith: option('version', 'a version of this package to compare with', portalName),
}

function placementConflicts(values: {
  ref: VersionRef
  replace: boolean
  force: boolean
  diffWith?: string
}): (string | false)[] {
  return [
    values.force && values.replace && 'The service does not take --force together with --replace.',
    values.diffWith === values.ref.version && '--diff-with names the version itself.',
  ]
}

function parseSource(text: string): string {
  const source = importAddress(text.trim())
  if (parsePurl(source)?.version === '') throw new GateError('is a package URL without a version')
  return source
}

/** Notes what the Portal holds now, so that a lost reply can be settled without spending capacity twice. */
async function watchForArrival(
  client: PortalClient,
  target: { ref: VersionRef; build: Build; replace: boolean },
  isOurs: (sha256: string) => Promise<boolean>,
): Promise<WasStored> {
  const before = await client.progress(target.ref, target.build)
  return async () => {
    const now = await client.progress(target.ref, target.build)
    // Without `replace`, a repeat over something that is not ours gets the service's own refusal.
    if (now === null || (before !== null && !target.replace)) return false
    if (before === null) return now.sha256 === null || isOurs(now.sha256)
    const restarted = now.state === 'running' && before.state !== 'running'
    const changed =
      now.state === 'done' && now.timestamp !== before.timestamp && now.sha256 !== null && (await isOurs(now.sha256))
    if (restarted || changed) return true
    throw new GateError(
      `The reply was lost, and the Portal does not show whether ${describeBuild(target.ref, target.build)} was replaced.`,
      'It was not sent twice. Look at the SHA-256 in `artifact-gate version status`, and run again if it is the old one.',
    )
  }
}

export const UPLOAD_OPERATIONS = [
  operation({
    name: 'version upload',
    summary: 'Upload a file as a version, and start its analysis',
    details:
      'The bare operation: unlike `scan`, it chooses no baseline and waits for no verdict. ' +
      "It costs the file's size in analysis capacity.",
    examples: ['version upload shop/web@1.2.0 dist/web.tgz --diff-with 1.1.0'],
    reach: 'group',
    inputs: {
      ref,
      file: argument('file', 'the artifact, up to 50 GiB', anyText),
      repro: toggle('upload it as the reproducible build of a version that exists'),
      ...placementInputs,
      ...metadataInputs,
    },
    conflicts: (values) => [
      ...placementConflicts(values),
      values.repro && values.force && 'The service does not take --force together with --repro.',
      values.repro && values.diffWith !== undefined && 'The service does not take --diff-with together with --repro.',
    ],
    async run({ ref, file, repro, replace, force, diffWith = null, ...metadata }, { portal, network }) {
      const client = new PortalClient(portal)
      const build = buildOf(repro)
      const content = await openPayload(file, MAX_UPLOAD_BYTES, network.deadline.signal)
      const isOurs = async (sha256: string): Promise<boolean> => sha256 === (await sha256Of(content.open()))
      const wasStored = await watchForArrival(client, { ref, build, replace }, isOurs)
      const fileName = basename(file)
      network.log.info(`Uploading ${fileName} (${formatBytes(content.size)}).`)
      await client.upload(ref, { build, fileName, content, replace, force, diffWith, metadata }, wasStored)
      return {
        json: { ...ref, build, file, size: content.size, uploaded: true },
        lines: [`Uploaded ${fileName} as ${describeBuild(ref, build)}. Its analysis has started.`],
      }
    },
  }),
  operation({
    name: 'version import',
    summary: 'Have the service fetch a version from a URL or a package URL',
    details:
      `For a private source, give --import-user with ${PASSWORD_VARIABLE}, or ${TOKEN_VARIABLE}. ` +
      'A fetch that fails can show only later, as the status ERROR.',
    examples: ['version import shop/left-pad@1.3.0 pkg:npm/left-pad@1.3.0 --max-size 50MB'],
    reach: 'group',
    inputs: {
      ref,
      source: argument('source', 'a URL, or a package URL with a version', parseSource),
      maxSize: option('size', 'refuse a larger download: bytes, or a size such as 500MB', bytes),
      ...placementInputs,
      ...metadataInputs,
      importUser: setting('name', 'the user name at the source of an import', anyText),
    },
    conflicts(values) {
      const [user, password, token] = [values.importUser, readSecret('import-password'), readSecret('import-token')]
      return [
        ...placementConflicts(values),
        !user !== !password && `--import-user and ${PASSWORD_VARIABLE} go together.`,
        Boolean(user && token) && `Give either --import-user or ${TOKEN_VARIABLE}, not both.`,
      ]
    },
    async run({ ref, source, maxSize, importUser, replace, force, diffWith = null, ...metadata }, { portal }) {
      portal.secrets.addAddress(source)
      const client = new PortalClient(portal)
      const credentials = {
        user: importUser,
        password: readSecret('import-password'),
        token: readSecret('import-token'),
      }
      // There is no local file to compare with.
      const wasStored = await watchForArrival(client, { ref, build: 'version', replace }, () => Promise.resolve(true))
      await client.importFrom(
        ref,
        { address: source, maxSize, ...credentials },
        { replace, force, diffWith, metadata },
        wasStored,
      )
      return {
        json: { ...ref, source: publicAddress(source), imported: true },
        lines: [`The service is fetching ${publicAddress(source)} as ${describeRef(ref)}.`],
      }
    },
  }),
]
