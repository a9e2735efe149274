import { licenseName, licenseWarning } from '../../core/options/licenses.js'
import {
  ARCHITECTURES,
  CATEGORIES,
  MAX_METADATA_LENGTH,
  PLATFORMS,
  type Metadata,
} from '../../core/options/metadata.js'
import { moment, oneOf, textUpTo } from '../../core/options/parsers.js'
import type { Log } from '../../ports/log.js'
import { option } from '../inputs.js'

/** Their values, together, are a `Metadata`. */
export const metadataInputs = {
  product: option('name', 'the product', textUpTo(MAX_METADATA_LENGTH)),
  publisher: option('name', 'the publisher', textUpTo(MAX_METADATA_LENGTH)),
  category: option('name', 'the category, such as Development', oneOf(CATEGORIES)),
  license: option('id', 'the licence, as an SPDX id or its full name', licenseName),
  platform: option('name', `one of ${PLATFORMS.join(', ')}`, oneOf(PLATFORMS)),
  architecture: option('name', 'the architecture, such as x64', oneOf(ARCHITECTURES)),
  releaseDate: option('date', 'the day or time of the release', moment),
}

/** Without a licence that the service would refuse, and the rest of the request with it. */
export function sendable(metadata: Metadata, log: Log): Metadata {
  const warning = licenseWarning(metadata.license)
  if (warning === null) return metadata
  log.info(`Warning: ${warning}`)
  return { ...metadata, license: undefined }
}
