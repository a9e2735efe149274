import pLimit from 'p-limit'
import type { ArtifactFile, Component, Finding, SourceLocation } from '../../core/model/finding.js'
import { isDoubtful, likeliestCause, locationInNamedFile, type Cause } from '../../core/placement/declaration-match.js'
import { packageOf } from '../../core/placement/installed-package.js'
import { remember } from '../../core/maps.js'
import { segmentsOf } from '../../core/placement/repo-path.js'
import { packageKey } from '../../core/model/purl.js'
import { manifestFormatOf } from '../../formats/manifests/index.js'
import type { SourceTree } from '../../ports/source-tree.js'
import { createFileLocator, type FileOrigins } from './files.js'
import { createPackageLocator } from './packages.js'

export interface LocationHints {
  /** By `component.purl`, the manifest or lock file that GitHub's dependency comparison named. */
  manifests?: ReadonlyMap<string, string>
  /** The scanned file, relative to the repository's root. */
  artifactFile?: string
}

export interface Locator {
  /** The same findings in the same order, with `location` set where it can be shown. */
  locate(findings: readonly Finding[], hints?: LocationHints): Promise<Finding[]>
}

const OPEN_FILES = 16

/** One locator serves all artifacts of a run, and reads each file of the repository at most once for each purpose. */
export function createLocator(tree: SourceTree): Locator {
  const limit = pLimit(OPEN_FILES)
  const traceFiles = createFileLocator(tree, limit)
  const causesOf = createPackageLocator(tree, limit)

  async function locate(findings: readonly Finding[], hints: LocationHints = {}): Promise<Finding[]> {
    const artifactFile = segmentsOf(hints.artifactFile ?? '').join('/')
    const files = findings.filter(({ state }) => state !== 'fixed').flatMap(filesOf)
    const origins = files.length > 0 ? await traceFiles(files, artifactFile) : null
    const causes = new Map<string, Promise<Cause | undefined>>()
    const namedLocations = new Map<string, Promise<SourceLocation>>()

    async function causeOf(component: Component, path: string): Promise<Cause | undefined> {
      const purl = packageOf(component, path)
      if (!purl) return undefined
      const key = `${packageKey(purl)}@${purl.version}`
      return remember(causes, key, async () => likeliestCause(await causesOf(purl), artifactFile))
    }

    /** The package's own declaration, else its dependent's. A doubtful one comes after both. */
    async function declarationOf(component: Component, { path, via }: Finding): Promise<SourceLocation | null> {
      let doubtful: Cause | undefined
      for (const candidate of [component, ...via]) {
        const cause = await causeOf(candidate, candidate === component ? path : '')
        if (cause && !isDoubtful(cause, artifactFile)) return locationOf(cause)
        doubtful ??= cause
      }
      return doubtful ? locationOf(doubtful) : null
    }

    async function place(finding: Finding): Promise<SourceLocation | null> {
      if (finding.state === 'fixed') return null
      const { component } = finding
      const named = component && segmentsOf(hints.manifests?.get(component.purl) ?? '').join('/')
      if (named) {
        return remember(namedLocations, component.purl, async () =>
          locationInNamedFile(await causesOf(packageOf(component, '')), named),
        )
      }
      const copy = origins && copyOf(finding, origins)
      // A packed manifest only names the package, and its declaration says the same with a line.
      if (copy && !(component && manifestFormatOf(copy.file))) return copy
      const declaration = component && (await declarationOf(component, finding))
      return declaration ?? copy ?? (origins && namesakeOf(finding, origins))
    }

    const located: Finding[] = []
    for (const finding of findings) located.push({ ...finding, location: await place(finding) })
    return located
  }

  return { locate }
}

/** The artifact itself is build output, so it has no source. */
function filesOf({ files, path }: Finding): ArtifactFile[] {
  return (files.length > 0 ? files : [{ path, sha256: null }]).filter((file) => file.path !== '')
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

function locationOf({ file, line }: Cause): SourceLocation {
  return { file, line }
}
