import { basename, dirname } from 'node:path'
import { unescape } from 'node:querystring'
import { displayName, parsePurl } from '../../core/model/purl.js'
import { publicAddress } from '../../core/options/addresses.js'
import type { Options } from '../../core/options/read.js'
import { MAX_UPLOAD_BYTES } from '../../core/storage/plan.js'
import { baseName, versionInFileName } from '../../core/versions/file-names.js'
import { legalName } from '../../core/versions/names.js'
import type { Nameable } from '../../core/versions/naming.js'
import type { Files, LocalFile } from '../../ports/files.js'
import type { ImportSource } from '../../ports/portal.js'
import type { InputCheck } from '../inputs.js'
export type Source = { file: LocalFile; repro: LocalFile | null } | { import: ImportSource }

/** One file, bundle or import, as the inputs describe it. */
export interface Described extends Nameable {
  shownAs: string
  /** What `{version}` stands for. */
  ownVersion: string | null
  /** Packs a bundle, so it is called only once the inputs are known to be good. */
  open(): Promise<Source>
}

/** `cli = dist/cli-*.zip`. The spaces tell it from a path that holds the sign. */
const NAMED_LINE = /^([^/\\!#]+?) += +(\S.*)$/

export function describeFile(
  template: string,
  { name, shownAs = name, path = '' }: Partial<LocalFile> & { name: string },
): Omit<Described, 'open'> {
  return { template, shownAs, fileName: name, folder: basename(dirname(path)), ownVersion: versionInFileName(name) }
}

/** Finds what the inputs name. All that is wrong with them is added to `check`. */
export async function findSources(files: Files, options: Options, check: InputCheck): Promise<Described[]> {
  const { importFrom: address, bundle } = options
  if (address !== undefined) {
    const { importUser: user, importPassword: password, importToken: token, importMaxSize: maxSize } = options
    const source = { import: { address, user, password, token, maxSize } }
    return [{ ...describeImport(options.package, address), open: () => Promise.resolve(source) }]
  }
  const { built, names } = await findArtifacts(files, options.artifacts, check)
  const rebuilt = await check.counterparts('repro-artifacts', options.reproArtifacts, ['artifacts', built])
  check.add(...sizeProblems(built, bundle), ...sizeProblems(rebuilt, bundle))
  // Without `skip`, a list that matches nothing has been reported already.
  const isPaired = options.ifNoFilesFound === 'skip' || (built.length > 0 && rebuilt.length > 0)
  if (options.reproArtifacts && isPaired) check.add(...pairingProblems(built, rebuilt))
  if (bundle === undefined || (built.length === 0 && options.ifNoFilesFound === 'skip')) {
    return built.map((file) => {
      const source = { file, repro: rebuilt.find(({ name }) => name === file.name) ?? null }
      return { ...describeFile(names.get(file.path) ?? options.package, file), open: () => Promise.resolve(source) }
    })
  }
  if (names.size > 0)
    check.add('A `bundle` is one package, so the lines of `artifacts` cannot name theirs. Use `package`.')
  const open = async (): Promise<Source> => ({
    file: await files.zip(built, bundle),
    repro: rebuilt.length > 0 ? await files.zip(rebuilt, bundle) : null,
  })
  return [{ ...describeFile(options.package, { name: bundle }), open }]
}

/** `names` has the package that a file's line gives it, by the file's path. */
async function findArtifacts(
  files: Files,
  lines: string[] | undefined,
  check: InputCheck,
): Promise<{ built: LocalFile[]; names: Map<string, string> }> {
  const names = new Map<string, string>()
  const patterns: string[] = []
  for (const line of await check.lines(lines ?? [])) {
    const [, name, pattern = ''] = NAMED_LINE.exec(line) ?? []
    const isNamed = name !== undefined && !(await check.matches(line))
    patterns.push(isNamed ? pattern : line)
    if (!isNamed) continue
    const unknown = /\{(?!name\}|dir\})\w+\}/.exec(name)?.[0]
    if (unknown)
      check.add(`The package name "${name}" in \`artifacts\` holds ${unknown}, which stands for nothing here.`)
    for (const { path, shownAs } of (await files.find(await check.lines([pattern]))).files) {
      if ((names.get(path) ?? name) !== name)
        check.add(`\`artifacts\` gives ${shownAs} two names, ${names.get(path)} and ${name}.`)
      names.set(path, name)
    }
  }
  return { built: await check.files('artifacts', patterns.length > 0 ? patterns : lines), names }
}

function describeImport(template: string, address: string): Omit<Described, 'open'> {
  const shownAs = publicAddress(address)
  const purl = parsePurl(address)
  if (purl === null) return describeFile(template, { name: unescape(baseName(shownAs.replace(/\/+$/, ''))), shownAs })
  // One version of a package can have several files, such as a wheel for each platform.
  const { artifact } = purl.qualifiers
  return {
    ...describeFile(template, { name: artifact ?? '', shownAs }),
    fixedName: artifact ? undefined : displayName(purl).replace(/^@/, '').replace(/[/:]/g, '-'),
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
  const alone = (files: LocalFile[], others: LocalFile[], input: string): string[] => {
    const stock = new Map<string, number>()
    for (const { name } of others) stock.set(name, (stock.get(name) ?? 0) + 1)
    return files.flatMap(({ name, shownAs }) => {
      stock.set(name, (stock.get(name) ?? 0) - 1)
      return (stock.get(name) ?? 0) < 0 ? [`${shownAs} has no partner of its name in \`${input}\`.`] : []
    })
  }
  return [...alone(built, rebuilt, 'repro-artifacts'), ...alone(rebuilt, built, 'artifacts')]
}
