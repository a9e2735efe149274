import type { Build } from '../../core/model/analysis.js'
import { textUpTo } from '../../core/options/parsers.js'
import { argument, clearable, option } from '../inputs.js'
import { packageRef, portalName, versionRef } from '../parsers.js'

// The inputs that say which thing in the Portal an operation is about, and those that projects and packages share.

const MAX_DESCRIPTION_LENGTH = 500

export const projectArgument = argument('project', "the project's name", portalName)
export const packageArgument = argument('project/package', 'the package, in its project', packageRef)
export const versionArgument = argument('project/package@version', 'the version, in its package', versionRef)

export const newDescription = option('text', 'the description', textUpTo(MAX_DESCRIPTION_LENGTH))
export const nameAndDescription = {
  name: option('name', 'a new name', portalName),
  description: clearable('text', 'a new description', textUpTo(MAX_DESCRIPTION_LENGTH)),
}

export function buildOf(repro: boolean): Build {
  return repro ? 'repro' : 'version'
}
