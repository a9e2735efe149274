import type { Finding } from '../model/finding.js'

/** A thousand advisories in the same two thousand files would otherwise make a result of 200 MB. */
const MAX_LISTED_FILES = 100

/** For a finding that has been judged. */
export function abridged(finding: Finding): Finding {
  const [moreFiles, moreVia] = [finding.files.length - MAX_LISTED_FILES, finding.via.length - MAX_LISTED_FILES]
  if (moreFiles <= 0 && moreVia <= 0) return finding
  return {
    ...finding,
    ...(moreFiles > 0 && { files: finding.files.slice(0, MAX_LISTED_FILES), moreFiles }),
    ...(moreVia > 0 && { via: finding.via.slice(0, MAX_LISTED_FILES), moreVia }),
  }
}
