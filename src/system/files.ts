import { existsSync, rmSync } from 'node:fs'
import { lstat, mkdir, mkdtemp, readdir, readFile, rm, stat } from 'node:fs/promises'
import { isAbsolute, join, relative, resolve, sep } from 'node:path'
import { codeOf, GateError } from '../core/errors.js'
import { Absent, type Lookup } from '../core/lookup.js'
import type { FileContent, Files, FoundFiles, LocalFile, ReadFor } from '../ports/files.js'
import { describeFile, explainDiskError, readChunks, sha256Of, writeWhole } from './disk.js'
import { matchFiles } from './glob.js'

export interface Folders {
  workspace: string
  /** The repository's root, where that is below the workspace. */
  checkout?: string
  temporary: string
  /** Without one, the run gets a new folder under `temporary`. */
  reports: string | undefined
  /** The files that the inputs have this run write, which it never takes for inputs. */
  written?: readonly string[]
}

export class LocalFiles implements Files {
  private scratch: Promise<string> | undefined
  private reports: Promise<string> | undefined
  private scratchCount = 0

  constructor(
    private readonly folders: Folders,
    private readonly signal: AbortSignal,
  ) {}

  async find(patterns: readonly string[]): Promise<FoundFiles> {
    const { workspace, written = [] } = this.folders
    const { paths, unmatched, unreadable } = await matchFiles(
      workspace,
      patterns,
      this.signal,
      written.map((path) => this.absolute(path)),
    )
    return {
      files: paths.map((path) => this.describe(path)),
      unmatched,
      unreadable: unreadable.map(({ path, problem }) => `${this.shownAs(path)} ${problem}`),
    }
  }

  read(path: string, use?: ReadFor): AsyncIterable<Uint8Array> {
    return readChunks(this.absolute(path), this.signal, use)
  }

  async readSmall(path: string, maxBytes: number): Promise<Lookup<Uint8Array>> {
    try {
      const stats = await stat(this.absolute(path))
      if (!stats.isFile()) throw new GateError(`${path} is no regular file.`, 'Check the path.')
      if (stats.size > maxBytes) throw new GateError(`${path} is larger than ${maxBytes >> 20} MiB.`, 'Check the path.')
      return await readFile(this.absolute(path))
    } catch (error) {
      if (!['ENOENT', 'ENOTDIR'].includes(codeOf(error))) throw explainDiskError(error, 'read', path)
      const isLink = (await lstat(this.absolute(path)).catch(() => null)) !== null
      if (isLink) throw new GateError(`${path} is a link that leads nowhere.`, 'Check out what it points to.')
      return new Absent(new GateError(`${path} does not exist.`))
    }
  }

  sha256(path: string): Promise<string> {
    return sha256Of(this.read(path))
  }

  async hasChanged({ packedFrom, ...file }: LocalFile, sha256: string): Promise<boolean> {
    const parts = packedFrom ?? [file]
    const now = parts.map(({ path }) => this.describe(path))
    if (now.every(({ stamp }, index) => stamp === parts[index]?.stamp)) return false
    // A new mode, link or date changes the stamp too.
    return sha256 !== (await sha256Of(packedFrom ? await this.packed(now) : this.read(file.path)))
  }

  async write(path: string, content: FileContent): Promise<LocalFile> {
    await writeWhole(this.absolute(path), content)
    return this.describe(this.absolute(path))
  }

  async remove(path: string): Promise<void> {
    await rm(this.absolute(path), { force: true }).catch((error: unknown) => {
      throw explainDiskError(error, 'remove', path)
    })
  }

  async scratchPath(name: string): Promise<string> {
    this.scratch ??= this.newFolder('artifact-gate-scratch-').then((folder) => {
      // Reports in it can hold private keys, so it goes however the process ends.
      process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 2 }))
      return folder
    })
    return join(await this.scratch, `${++this.scratchCount}-${name}`)
  }

  async zip(files: readonly LocalFile[], name: string): Promise<LocalFile> {
    const packed = await this.write(await this.scratchPath('bundle.zip'), await this.packed(files))
    return { ...packed, name, shownAs: name, packedFrom: files }
  }

  insideWorkspace(path: string, prefix = ''): string | null {
    const { workspace, checkout = workspace } = this.folders
    if (prefix !== '') return below(resolve(checkout, prefix.replace(/[^/]+/g, '..')), this.absolute(path))
    // With a checkout in `src`, the repository can have a `src` of its own.
    const startsAtCheckout = !existsSync(this.absolute(path)) && existsSync(resolve(checkout, path))
    return (
      below(checkout, resolve(startsAtCheckout ? checkout : workspace, path)) ?? below(workspace, this.absolute(path))
    )
  }

  async list(folder: string): Promise<string[]> {
    const { workspace, checkout = workspace } = this.folders
    return (await readdir(join(checkout, folder)).catch(() => [])).map((name) => folder + name)
  }

  async isWholeCheckout(): Promise<boolean> {
    const { workspace, checkout = workspace } = this.folders
    const has = async (path: string): Promise<boolean> => (await stat(join(checkout, path)).catch(() => null)) !== null
    return checkout === workspace && (await has('.github')) && !(await has('.git/info/sparse-checkout'))
  }

  reportDir(): Promise<string> {
    const { reports } = this.folders
    return (this.reports ??= reports === undefined ? this.newFolder('artifact-gate-') : this.folder(reports))
  }

  private async packed(files: readonly LocalFile[]): Promise<AsyncIterable<Uint8Array>> {
    return (await import('./zip.js')).zipStream(files, this.signal)
  }

  private async folder(path: string): Promise<string> {
    await mkdir(this.absolute(path), { recursive: true }).catch((error: unknown) => {
      throw explainDiskError(error, 'create', path)
    })
    return this.absolute(path)
  }

  private async newFolder(prefix: string): Promise<string> {
    const parent = await this.folder(this.folders.temporary)
    return mkdtemp(join(parent, prefix)).catch((error: unknown) => {
      throw explainDiskError(error, 'create a folder in', parent)
    })
  }

  private absolute(path: string): string {
    return resolve(this.folders.workspace, path)
  }

  private shownAs(path: string): string {
    return below(this.folders.workspace, path) ?? path
  }

  private describe(path: string): LocalFile {
    return describeFile(path, this.shownAs(path))
  }
}

/** The path from a folder, with forward slashes; null when it lies outside. */
function below(folder: string, path: string): string | null {
  // `relative` is slow, and a bundle asks for thousands.
  const inside = path.startsWith(folder + sep) ? path.slice(folder.length + 1) : relative(folder, path)
  return isAbsolute(inside) || inside.split(sep)[0] === '..' ? null : inside.replaceAll(sep, '/')
}
