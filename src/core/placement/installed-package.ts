import type { Component } from '../model/finding.js'
import { packageKey, parsePurl, purlOf, type Purl } from '../model/purl.js'
import { segmentsOf } from './repo-path.js'

/** Where package managers install: each pattern gives the name, and the version where the folder has one. */
const LAYOUTS: [type: string, pattern: RegExp][] = [
  ['npm', /\/node_modules\/((?:@[^/]+\/)?[^/@.][^/]*)(?=\/)/g],
  ['pypi', /\/([\w.]+)-(\d[^/-]*)\.dist-info(?=\/)/g],
  ['gem', /\/gems\/([\w.-]+?)-(\d[\w.]*)(?:-[\w-]+)?(?=\/)/g],
  ['maven', /\/META-INF\/maven\/([^/]+\/[^/]+)(?=\/)/g],
]
const MAX_PATH_LENGTH = 1024

/** The component's package: by its package URL, else by the folder that its file was installed in. */
export function packageOf(component: Component, path: string): Purl | null {
  const purl = parsePurl(component.purl)
  if (purl) return { ...purl, version: purl.version || knownVersion(component) }

  const installed = path.length <= MAX_PATH_LENGTH ? installedAt(`/${segmentsOf(path).join('/')}`) : null
  if (!installed || installed.version) return installed
  // The component may be a library that the package carries, whose version says nothing about the package's.
  const isItself = [installed, { ...installed, namespace: '' }].some(
    (spelling) => packageKey(spelling) === packageKey(purlOf(installed.type, component.name)),
  )
  return isItself ? { ...installed, version: knownVersion(component) } : installed
}

function installedAt(path: string): Purl | null {
  for (const [type, pattern] of LAYOUTS) {
    const [, name, version] = [...path.matchAll(pattern)].at(-1) ?? []
    if (name) return purlOf(type, type === 'maven' ? name.replace('/', ':') : name, version)
  }
  return null
}

/** Reports also hold `Generic` and unresolved properties here. */
function knownVersion({ version }: Component): string {
  return /^v?\d/.test(version) ? version : ''
}
