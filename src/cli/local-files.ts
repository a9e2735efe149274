import { access, constants, mkdir, readFile, stat } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { GateError } from '../core/errors.js'
import { MAX_UPLOAD_BYTES } from '../core/storage/plan.js'
import { decodeText } from '../formats/text.js'
import type { LocalFile } from '../ports/files.js'
import { formatBytes } from '../render/units.js'
import { describeFile, explainDiskError } from '../system/disk.js'

const MAX_TEXT_BYTES = 16 << 20

async function onDisk<T>(verb: string, path: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work()
  } catch (error) {
    throw explainDiskError(error, verb, path)
  }
}

async function checkFile(path: string, maxBytes: number): Promise<void> {
  const stats = await onDisk('read', path, () => access(path, constants.R_OK).then(() => stat(path)))
  if (!stats.isFile()) throw new GateError(`${path} is not a regular file.`, 'Give the path of one file.')
  if (stats.size > maxBytes)
    throw new GateError(`${path} is larger than ${formatBytes(maxBytes)}.`, 'That is the limit.')
}

export async function readTextFile(path: string): Promise<string> {
  await checkFile(path, MAX_TEXT_BYTES)
  return decodeText(await onDisk('read', path, () => readFile(path)), path)
}

export async function fileToUpload(path: string): Promise<LocalFile> {
  await checkFile(path, MAX_UPLOAD_BYTES)
  return describeFile(resolve(path), path)
}

export async function kindOfPath(path: string): Promise<'file' | 'other' | 'absent'> {
  const stats = await stat(path).catch(() => null)
  return stats === null ? 'absent' : stats.isFile() ? 'file' : 'other'
}

export async function prepareFolder(path: string): Promise<void> {
  await onDisk('write to', path, () => mkdir(path, { recursive: true }).then(() => access(path, constants.W_OK)))
}

/** Finds a bad destination before a request is spent on it. Saving renames, which would put a file in a device's place. */
export async function prepareOutput(path: string): Promise<void> {
  if (path === '-' || /[\\/]$/.test(path) || (await kindOfPath(path)) === 'other') {
    throw new GateError(`${path} is not the path of a regular file.`, 'Give `--output` a file name.')
  }
  await prepareFolder(dirname(path))
}
