import { COMMIT, END, PATCH, PRERELEASE, START } from './name-words.js'

/** deb, rpm, Alpine apk, wheel and conda. Each gives the name, the version, and the platform with the extension. */
const FORMATS = [
  /^([^_]+)_((?:build-|v)?\d[^_]*)(_[a-z][^_]*\.[ud]?deb)$/i,
  /^(.+)-(\d[^-]*-\d[^-]*)(\.[a-z]\w*\.rpm)$/i,
  /^(.+)-(\d[^-]*)-r\d+(\.apk)$/i,
  /^([^-]+)-(\d[^-]*(?:-\d[^-]*)?)((?:-[^-]+){3}\.whl)$/i,
  /^(.+)-(\d[^-]*-[^-]*?)(?:h[0-9a-f]{7})?_\d+(\.conda|(?<=h[0-9a-f]{7}_\d+)\.tar\.bz2)$/,
]

const HASH = new RegExp(`(?:${START}|(?=git))${COMMIT}${END}`, 'gi')
/** Ubuntu's release, or a word with its number. `+deb12u1` is an update, while `~deb12u1` is built for Debian 12. */
const WORD =
  /(?<=ubuntu[-.~]?|ubuntu\d[.~]|[-~])\d\d\.(?:04|10)|ubuntu|(?<!~)deb\d+u|[a-z]{2,}(?:\d+(?:\.\d\d?(?!\d))?|[-.]\d\d\b)?/gi
const PACKAGERS = 'dfsg|ds|really|repack|orig|nmu|ppa|ubuntu|deb\\d+u|git|svn|cvs|hg|bzr'
const CHANGES = new RegExp(`^(?:${PRERELEASE}|${PATCH}|${PACKAGERS}|build|dirty|final|release|ga|stable)[-.\\d]*$`, 'i')

export interface PackageFile {
  name: string
  /** The words in the version that say what the file is built for, such as `el9`, `noble` or `cu118`. */
  targets: string[]
  ending: string
}

/** Reads a file's name by the rule of its package format. Null when it follows none. */
export function readPackageFile(fileName: string): PackageFile | null {
  for (const format of FORMATS) {
    const [, name, version = '', ending = ''] = format.exec(fileName) ?? []
    if (name === undefined) continue
    const words = version.replace(HASH, '').match(WORD) ?? []
    return { name, targets: words.filter((word) => !CHANGES.test(word)), ending }
  }
  return null
}
