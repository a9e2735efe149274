import { hasTakenEffect } from '../../app/analysis/lag.js'
import type { Waiter } from '../../app/analysis/wait.js'
import { FileUpload } from '../../app/store/file-upload.js'
import { hashOf, sendBuild, type Delivery } from '../../app/store/send.js'
import { GateError } from '../../core/errors.js'
import { orNull } from '../../core/lookup.js'
import type { Build } from '../../core/model/analysis.js'
import { parsePurl } from '../../core/model/purl.js'
import { publicAddress } from '../../core/options/addresses.js'
import { bytes, importAddress } from '../../core/options/parsers.js'
import { describeBuild, describeRef, type VersionRef } from '../../core/versions/names.js'
import type { NewVersion } from '../../ports/portal.js'
import { readSecret, SECRET_VARIABLES } from '../environment.js'
import { argument, option, setting, toggle, type Values } from '../inputs.js'
import { fileToUpload } from '../local-files.js'
import { operation } from '../operation.js'
import { anyText, portalName } from '../parsers.js'
import { metadataInputs, sendable } from './metadata-inputs.js'
import { buildOf, versionArgument as ref } from './targets.js'

const [PASSWORD_VARIABLE] = SECRET_VARIABLES['import-password']
const [TOKEN_VARIABLE] = SECRET_VARIABLES['import-token']

const placementInputs = {
  replace: toggle('overwrite the version if it exists'),
  force: toggle('if the package is full, let the service delete its oldest version, released or not'),
  diffWith: option('version', 'a version of this package to compare with', portalName),
}

function placementConflicts(values: Values<typeof placementInputs> & { ref: VersionRef }): (string | false)[] {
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

/** Sends a build as the gate does, but decides nothing: the service's refusals are the user's to see. */
async function send(
  world: Waiter,
  ref: VersionRef,
  build: Build,
  delivery: Delivery,
  version: NewVersion,
): Promise<void> {
  const metadata = sendable(version.metadata, world.log)
  const before = orNull(await world.portal.progress(ref, build))
  await sendBuild(world, { ref, build, before }, delivery, { ...version, metadata }, () => {
    if (before === null) return
    throw new GateError(
      `The reply was lost, and the Portal does not show whether ${describeBuild(ref, build)} was replaced.`,
      'It was not sent twice. Look at the SHA-256 in `artifact-gate version status`, and run again if it is the old one.',
    )
  })
  // The next command of a script must not take the old analysis for the new one.
  if (before?.state === 'done' && !(await hasTakenEffect(world, ref, build, before, await hashOf(delivery)))) {
    world.log.info('Warning: The Portal still shows the earlier analysis. Give `version checks` the new `--sha256`.')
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
    async run({ ref, file, repro, replace, force, diffWith = null, ...metadata }, { world }) {
      const build = buildOf(repro)
      const content = new FileUpload(world, await fileToUpload(file))
      await send(world, ref, build, content, { replace, force, diffWith, metadata })
      const sha256 = await content.sha256()
      return {
        json: { ...ref, build, file, size: content.size, sha256, uploaded: true },
        lines: [`Uploaded ${content.file.name} as ${describeBuild(ref, build)}. Its analysis has started.`],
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
    async run({ ref, source, maxSize, importUser, replace, force, diffWith = null, ...metadata }, { portal, world }) {
      portal.secrets.addAddress(source)
      const credentials = {
        user: importUser,
        password: readSecret('import-password'),
        token: readSecret('import-token'),
      }
      await send(
        world,
        ref,
        'version',
        { address: source, maxSize, ...credentials },
        { replace, force, diffWith, metadata },
      )
      return {
        json: { ...ref, source: publicAddress(source), imported: true },
        lines: [`The service is fetching ${publicAddress(source)} as ${describeRef(ref)}.`],
      }
    },
  }),
]
