import { ARCHITECTURES, CATEGORIES, licenseName, MAX_METADATA_LENGTH, PLATFORMS } from '../../core/options/metadata.js'
import { moment, oneOf, textUpTo } from '../../core/options/parsers.js'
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
