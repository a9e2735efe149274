import { unescape } from 'node:querystring'
import { versionOfEvent } from '../../core/model/event.js'
import { displayName, parsePurl } from '../../core/model/purl.js'
import { publicAddress } from '../../core/options/addresses.js'
import { MAX_UPLOAD_BYTES } from '../../core/storage/plan.js'
import { baseName, stableFileName, versionInFileName } from '../../core/versions/file-names.js'
import { legalName, type VersionRef } from '../../core/versions/names.js'
import type { LocalFile } from '../../ports/files.js'
import type { ImportSource } from '../../ports/portal.js'
import type { World } from '../../ports/world.js'
import type { InputCheck } from '../inputs.js'
import type { Run } from '../run.js'

type Naming = Pick<Run, 'inputs' | 'options' | 'event' | 'tag'>

export type Source = { file: LocalFile; repro: LocalFile | null } | { import: ImportSource }

/** One thing to scan, and where it goes. */
export interface Target {
  ref: VersionRef
  source: Source
}

/** What `{name}` and `{version}` stand for in one file or import. */
interface Subject {
  shownAs: string
  stableName: string
  ownVersion: string | null
}

export function subjectOfFile({ name, shownAs = name }: { name: string; shownAs?: string }): Subject {
  return { shownAs, stableName: stableFileName(name), ownVersion: versionInFileName(name) }
}

/** The version that the inputs or the event name. It can hold `{version}`. */
export function versionTemplate({ options, event, tag }: Naming): string | null {
  return options.version ?? versionOfEvent(event, tag, options.tagPrefix)
}

/** Names the package and version of each subject. Bad inputs are added to `check`. */
export function nameTargets(run: Naming, check: InputCheck, subjects: Subject[]): VersionRef[] {
  const project = check.project()
  const template = versionTemplate(run)
  if (template === null && !run.inputs.given.has('version'))
    check.add('There is no tag or event to take the version from. Set `version` or `tag`.')
  const owners = new Map<string, string>()
  return subjects.map(({ shownAs, stableName, ownVersion }) => {
    const derived = legalName(stableName)
    const packageName = check.legal(
      'package',
      run.options.package.replaceAll('{name}', () => derived),
    )
    const owner = owners.get(packageName)
    if (owner !== undefined) {
      check.add(
        `${owner} and ${shownAs} would both be the package ${packageName}. Narrow \`artifacts\`, or set \`bundle\`.`,
      )
    }
    owners.set(packageName, shownAs)

    if (ownVersion === null && run.options.version?.includes('{version}'))
      check.add(`${shownAs} has no version in its name for \`{version}\`.`)
    const version = run.options.version?.replaceAll('{version}', () => ownVersion ?? '0') ?? template
    return { project, package: packageName, version: version === null ? '' : check.legal('version', version) }
  })
}

/** Finds and names what `scan` and `submit` send. Throws all that is wrong with the inputs. */
export async function resolveTargets(run: Naming & Pick<World, 'files'>, check: InputCheck): Promise<Target[]> {
  const { options, inputs, files } = run
  if (options.importFrom !== undefined) {
    const { importFrom: address, importUser: user, importPassword: password, importToken: token } = options
    const refs = nameTargets(run, check, [subjectOfImport(address)])
    check.finish()
    return refs.map((ref) => ({
      ref,
      source: { import: { address, user, password, token, maxSize: options.importMaxSize } },
    }))
  }
  if (!inputs.given.has('artifacts') && !inputs.given.has('importFrom'))
    check.add('`artifacts` or `import-from` is required.')
  const built = await check.files('artifacts', options.artifacts)
  const rebuilt = await check.files('repro-artifacts', options.reproArtifacts)
  const refs = nameTargets(
    run,
    check,
    (options.bundle === undefined ? built : [{ name: options.bundle }]).map(subjectOfFile),
  )
  check.add(
    ...sizeProblems(built, options.bundle),
    ...sizeProblems(rebuilt, options.bundle),
    ...pairingProblems(built, rebuilt),
  )
  check.finish()

  const pack = async (parts: LocalFile[]): Promise<LocalFile[]> =>
    options.bundle === undefined || parts.length === 0 ? parts : [await files.zip(parts, options.bundle)]
  const [firsts, seconds] = [await pack(built), await pack(rebuilt)]
  return firsts.flatMap((file, index) => {
    const repro = seconds.find(({ name }) => name === file.name) ?? null
    const ref = refs[index]
    return ref ? [{ ref, source: { file, repro } }] : []
  })
}

function subjectOfImport(address: string): Subject {
  const shownAs = publicAddress(address)
  const purl = parsePurl(address)
  if (purl === null) return subjectOfFile({ name: unescape(baseName(shownAs.replace(/\/+$/, ''))), shownAs })
  // One version of a package can have several files, such as a wheel for each platform.
  const { artifact } = purl.qualifiers
  return {
    shownAs,
    stableName: artifact ? stableFileName(artifact) : displayName(purl).replace(/^@/, '').replace(/[/:]/g, '-'),
    ownVersion: purl.version === '' ? null : legalName(purl.version),
  }
}

function sizeProblems(files: LocalFile[], bundle: string | undefined): string[] {
  const total = files.reduce((sum, { size }) => sum + size, 0)
  const uploads =
    bundle === undefined || files.length === 0 ? files : [{ shownAs: `The content of ${bundle}`, size: total }]
  return uploads.flatMap(({ shownAs, size }) => {
    if (size > MAX_UPLOAD_BYTES) return [`${shownAs} is larger than the 50 GiB that the service takes.`]
    return size === 0 ? [`${shownAs} is empty, so the build has probably failed.`] : []
  })
}

function pairingProblems(built: LocalFile[], rebuilt: LocalFile[]): string[] {
  if (built.length === 0 || rebuilt.length === 0) return []
  const alone = (files: LocalFile[], others: LocalFile[], input: string): string[] => {
    const stock = new Map<string, number>()
    for (const { name } of others) stock.set(name, (stock.get(name) ?? 0) + 1)
    return files.flatMap(({ name, shownAs }) => {
      stock.set(name, (stock.get(name) ?? 0) - 1)
      return (stock.get(name) ?? 0) < 0 ? [`${shownAs} has no partner of its name in \`${input}\`.`] : []
    })
  }
  const firstPaths = new Set(built.map(({ path }) => path))
  // Comparing a file with itself proves nothing, and in a bundle it would give all the others different paths.
  const selfPaired = rebuilt.filter(({ path }) => firstPaths.has(path))
  return [
    ...alone(built, rebuilt, 'repro-artifacts'),
    ...alone(rebuilt, built, 'artifacts'),
    ...selfPaired.map(({ shownAs }) => `${shownAs} is in both \`artifacts\` and \`repro-artifacts\`.`),
  ]
}
