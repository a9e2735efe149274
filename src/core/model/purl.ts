import { PackageURL } from 'packageurl-js'
import { visible } from '../text.js'

/** A package URL, decoded. Absent parts are empty, and names keep their letter case. */
export interface Purl {
  type: string
  namespace: string
  name: string
  version: string
  qualifiers: Record<string, string>
}

/** Maven is listed although it tells case apart: reports spell one artifact both `freemarker` and `FreeMarker`. */
const CASELESS_TYPES = new Set(['npm', 'maven', 'nuget', 'golang', 'gem', 'composer', 'github', 'vsx', 'psgallery'])

/** Null when the text is no package URL. The rules of single types are not enforced, since real reports break them. */
export function parsePurl(text: string): Purl | null {
  try {
    // An unencoded scope after `pkg://` would be read as a user name.
    const parts = PackageURL.parseString(
      visible(text)
        .trim()
        .replace(/^pkg:\/*/i, 'pkg:'),
    )
    // An address bar encodes the invisible characters of a paste.
    const [type, namespace, name, version] = [parts[0], parts[1], parts[2], parts[3]].map(
      (part) => part && visible(part),
    )
    if (!type || !name?.trim() || !PackageURL.Component.type.validate(type, false)) return null
    const purl = {
      type: type.toLowerCase(),
      namespace: PackageURL.Component.namespace.normalize(namespace) ?? '',
      name: name.trim(),
      version: version?.trim() ?? '',
      qualifiers: Object.fromEntries(
        [...new URLSearchParams(parts[4])]
          .filter(([, value]) => value)
          .map(([key, value]) => [key.toLowerCase(), value]),
      ),
    }
    return purl.namespace ? purl : { ...purl, ...splitName(purl.type, purl.name) }
  } catch {
    return null
  }
}

/** The package URL for a name as its ecosystem writes it: the reverse of `displayName`. */
export function purlOf(type: string, name: string, version = ''): Purl {
  return { type, ...splitName(type, name), version, qualifiers: {} }
}

/** Equal for two package URLs that name one package, whatever their versions and qualifiers. */
export function packageKey({ type, namespace, name }: Purl): string {
  const key = namespace ? `${type}/${namespace}/${name}` : `${type}/${name}`
  if (type === 'pypi') return key.toLowerCase().replace(/[-_.]+/g, '-')
  if (type === 'cargo') return key.toLowerCase().replaceAll('_', '-')
  return CASELESS_TYPES.has(type) ? key.toLowerCase() : key
}

/** The name as the ecosystem writes it: `@scope/name`, `group:artifact`, `golang.org/x/net`. */
export function displayName({ type, namespace, name }: Purl): string {
  return namespace ? `${namespace}${separatorOf(type)}${name}` : name
}

export function formatPurl({ type, namespace, name, version, qualifiers }: Purl): string {
  const { Component } = PackageURL
  const path = [type, Component.namespace.encode(namespace), Component.name.encode(name)].filter(Boolean).join('/')
  const query = Component.qualifiers.encode(qualifiers)
  return `pkg:${path}${version && `@${Component.version.encode(version)}`}${query && `?${query}`}`
}

function splitName(type: string, fullName: string): Pick<Purl, 'namespace' | 'name'> {
  const cut = fullName.lastIndexOf(separatorOf(type))
  if (cut < 1 || cut === fullName.length - 1) return { namespace: '', name: fullName }
  return { namespace: fullName.slice(0, cut), name: fullName.slice(cut + 1) }
}

function separatorOf(type: string): string {
  return type === 'maven' ? ':' : '/'
}
