import * as v from 'valibot'
import { refuse } from '../http/reply.js'
import type { Metadata } from './model.js'

const CATEGORIES = `Ad Administration AI Analytics Audio Browser Cloud Compression Crypto Database Development Driver
  Educational Email Entertainment Financial Gaming Graphics Insurance Logistics Management Manufacturing Medical
  Messaging Multimedia Networking None Other Package Productivity Retail Security Social Specialized Telecommunication
  Trading Utility Virtualization`.split(/\s+/)

const PROCESSORS = ['x86', 'x64', 'ARM32', 'ARM64', 'MIPS', 'PowerPC', 'RISC-V']

/** The service's full pairing is not published; this is the plausible one. `Generic` suits every platform. */
const ARCHITECTURES: Record<string, string[]> = {
  Other: PROCESSORS,
  Windows: [...PROCESSORS, 'ARM64EC'],
  Linux: PROCESSORS,
  MacOS: [...PROCESSORS, 'Universal', 'Apple Silicon'],
  Containers: PROCESSORS,
  Browser: ['WebKit', 'Chromium', 'Gecko'],
  Mobile: [...PROCESSORS, 'Universal'],
  AI: ['LLM', 'SLM', 'Multimodal', 'Neural Network', 'Decision Tree', 'Skills', 'Agents'],
}

/** Names that the service's list lacks: the old GNU ones with no "only", and some that SPDX added after 2021. */
const UNLISTED = /(General Public|Free Documentation) License v[\d.]+( w\/.*)?$|^(Unicode License v3|Functional Source)/

/** Stands in for the list of full licence names. The usual mistake is a short id such as `Apache-2.0`. */
const isFullLicenseName = (name: string): boolean => name === 'Unknown' || (name.includes(' ') && !UNLISTED.test(name))

/** The vendor's SDK sends a space for the `T`, and no zone. */
export const Time = v.pipe(
  v.string(),
  v.check(
    (time) =>
      /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d{1,6})?)?(Z|[+-]\d\d:?\d\d)?$/.test(time) && !isNaN(Date.parse(time)),
    'Not an ISO 8601 date and time',
  ),
  v.transform((time) => time.replace(' ', 'T').replace(/T[\d:.]+$/, '$&Z')),
)

const FreeText = v.nullish(v.pipe(v.string(), v.maxLength(200)))

export const MetadataFields = {
  product: FreeText,
  publisher: FreeText,
  category: v.optional(v.picklist(CATEGORIES, 'Not a valid choice')),
  license: v.optional(v.pipe(v.string(), v.check(isFullLicenseName, 'Not a valid choice'))),
  platform: v.optional(v.picklist(Object.keys(ARCHITECTURES), 'Not a valid choice')),
  architecture: v.optional(v.string()),
  release_date: v.nullish(Time),
}

export function mergeMetadata(stored: Metadata, changes: Metadata): Metadata {
  const merged = { ...stored, ...changes }
  const { platform = 'Other', architecture = 'Generic' } = merged
  if (architecture === 'Generic' || ARCHITECTURES[platform]?.includes(architecture)) return merged
  if (changes.architecture) refuse(400, `The architecture ${architecture} does not suit the platform ${platform}`)
  return { ...merged, architecture: 'Generic' }
}
