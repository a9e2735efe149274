import pLimit from 'p-limit'
import {
  filesToCover,
  type ArtifactFile,
  type Component,
  type Finding,
  type SourceLocation,
} from '../../core/model/finding.js'
import { NO_GRAPH, type PackageGraph } from '../../core/model/report.js'
import { locationInNamedFile, weighDeclarations, type Cause } from '../../core/placement/declaration-match.js'
import { packageOf } from '../../core/placement/installed-package.js'
import { ecosystemOf, typeOfKey } from '../../core/placement/manifest.js'
import { createPackageMatcher, type Placement } from '../../core/placement/package-match.js'
import { remember } from '../../core/maps.js'
import { segmentsOf } from '../../core/placement/repo-path.js'
import { packageKey } from '../../core/model/purl.js'
import { manifestFormatOf } from '../../formats/manifests/index.js'
import type { SourceTree } from '../../ports/source-tree.js'
import { createFileLocator, type FileOrigins } from './files.js'
import { createDeclarationReader } from './packages.js'

export interface LocationHints {
  /** By `component.purl`, the manifest or lock file that GitHub's dependency comparison named. */
  manifests?: ReadonlyMap<string, string>
  /** The scanned file, relative to the repository's root. */
  artifactFile?: string
  /** From the report that the findings come from. */
  graph?: PackageGraph
}

export interface Locator {
  /** The same findings in the same order, with `location` and `chain` set where it can be shown. */
  locate(findings: readonly Finding[], hints?: LocationHints): Promise<Finding[]>
}

const OPEN_FILES = 16

/** One locator serves all artifacts of a run, and reads each file of the repository at most once for each purpose. */
export function createLocator(tree: SourceTree): Locator {
  const limit = pLimit(OPEN_FILES)
  const traceFiles = createFileLocator(tree, limit)
  const readDeclarations = createDeclarationReader(tree, limit)

  async function locate(findings: readonly Finding[], hints: LocationHints = {}): Promise<Finding[]> {
    const artifactFile = segmentsOf(hints.artifactFile ?? '').join('/')
    const graph = hints.graph ?? NO_GRAPH
    const present = findings.filter(({ state }) => state !== 'fixed')
    const files = present.flatMap(filesOf)
    const origins = files.length > 0 ? await traceFiles(files, artifactFile) : null
    const indexes = await readDeclarations(typesOf(present, graph))
    const declarationOf = createPackageMatcher(indexes, graph, artifactFile)
    const namedLocations = new Map<string, SourceLocation>()

    function causesOf(component: Component): Cause[] {
      const purl = packageOf(component, '')
      const ecosystem = ecosystemOf(purl?.type ?? '')
      if (!purl || !ecosystem) return []
      return weighDeclarations(
        ecosystem,
        indexes.get(ecosystem)?.declarations.get(packageKey(purl)) ?? [],
        purl.version,
      )
    }

    function place(finding: Finding): Placement {
      if (finding.state === 'fixed') return { location: null }
      const { component } = finding
      const named = component && segmentsOf(hints.manifests?.get(component.purl) ?? '').join('/')
      if (named) {
        return {
          location: remember(namedLocations, component.purl, () => locationInNamedFile(causesOf(component), named)),
        }
      }
      const copy = origins && copyOf(finding, origins)
      // A packed manifest only names the package, and its declaration says the same with a line.
      if (copy && !(component && manifestFormatOf(copy.file))) return { location: copy }
      const declaration = component && declarationOf(finding, component)
      return declaration ?? { location: copy ?? (origins && namesakeOf(finding, origins)) }
    }

    return findings.map((finding) => ({ ...finding, ...place(finding) }))
  }

  return { locate }
}

/** The package URL types whose manifests may place these findings. */
function typesOf(findings: readonly Finding[], graph: PackageGraph): Set<string | undefined> {
  const types = new Set<string | undefined>()
  for (const key of graph.packages.keys()) types.add(typeOfKey(key))
  const addTypeOf = (component: Component, path: string): void => {
    // Parsing is slow, and most package URLs start with a type that is known by now.
    if (!types.has(/^pkg:(\w+)\//.exec(component.purl)?.[1] ?? '')) types.add(packageOf(component, path)?.type)
  }
  for (const { component, path, via } of findings) {
    if (component) addTypeOf(component, path)
    for (const declarer of via) addTypeOf(declarer, '')
  }
  return types
}

/** The artifact itself is build output, so it has no source. */
function filesOf(finding: Finding): ArtifactFile[] {
  return filesToCover(finding).filter((file) => file.path !== '')
}

function copyOf(finding: Finding, origins: FileOrigins): SourceLocation | null {
  for (const packed of filesOf(finding)) {
    const file = origins.byContent(packed)
    const line = packed.path === finding.path ? finding.lines.find((line) => line > 0) : null
    if (file) return { file, line: line ?? null }
  }
  return null
}

function namesakeOf(finding: Finding, origins: FileOrigins): SourceLocation | null {
  for (const packed of filesOf(finding)) {
    const file = origins.byPath(packed)
    if (file) return { file, line: null }
  }
  return null
}
