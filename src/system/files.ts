import { rmSync } from 'node:fs'
import { mkdir, mkdtemp, readFile, rm, stat } from 'node:fs/promises'
import { basename, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { codeOf, GateError } from '../core/errors.js'
import { Absent, type Lookup } from '../core/lookup.js'
import type { FileContent, Files, LocalFile, ReadFor } from '../ports/files.js'
import { explainDiskError, readChunks, sha256Of, writeWhole } from './disk.js'
import { matchFiles } from './glob.js'
import { zipStream } from './zip.js'

export interface Folders {
  workspace: string
  temporary: string
  /** Without one, the run gets a new folder under `temporary`. */
  reports: string | undefined
}

export class LocalFiles implements Files {
  private scratch: Promise<string> | undefined
  private reports: Promise<string> | undefined
  private scratchCount = 0

  constructor(
    private readonly folders: Folders,
    private readonly signal: AbortSignal,
  ) {}

  async find(patterns: readonly string[]): Promise<{ files: LocalFile[]; unmatched: string[] }> {
    const { paths, unmatched } = await matchFiles(this.folders.workspace, patterns)
    return { files: await Promise.all(paths.map((path) => this.describe(path))), unmatched }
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
      if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return new Absent(new GateError(`${path} does not exist.`))
      throw explainDiskError(error, 'read', path)
    }
  }

  sha256(path: string): Promise<string> {
    return sha256Of(this.read(path))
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
    const packed = await this.write(await this.scratchPath('bundle.zip'), zipStream(files, this.signal))
    return { ...packed, name, shownAs: name }
  }

  insideWorkspace(path: string): string | null {
    const inside = relative(this.folders.workspace, this.absolute(path))
    return isAbsolute(inside) || inside.split(sep)[0] === '..' ? null : inside.replaceAll(sep, '/')
  }

  async isCheckout(): Promise<boolean> {
    return (await stat(this.absolute('.github')).catch(() => null)) !== null
  }

  reportDir(): Promise<string> {
    const { reports } = this.folders
    return (this.reports ??= reports === undefined ? this.newFolder('artifact-gate-') : this.folder(reports))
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

  private async describe(path: string): Promise<LocalFile> {
    const { size } = await stat(path).catch((error: unknown) => {
      throw explainDiskError(error, 'read', path)
    })
    return { path, shownAs: this.insideWorkspace(path) ?? path, name: basename(path), size }
  }
}
