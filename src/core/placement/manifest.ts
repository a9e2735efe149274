/** The package URL types whose manifests are read. */
export const ECOSYSTEMS = ['npm', 'maven', 'pypi', 'golang', 'cargo', 'nuget', 'gem'] as const
export type Ecosystem = (typeof ECOSYSTEMS)[number]

/** A `constraint` sets the version of a package that something else asks for. */
export type Role = 'dependency' | 'development' | 'constraint' | 'locked'

/** A line that names a package. `name` and `requirement` may hold `${variables}`. */
export interface Declaration {
  /** As `displayName` writes it. */
  name: string
  /** A version or a range. Empty when it is set somewhere else. */
  requirement: string
  line: number
  role: Role
  /** For a locked version: the only requirements that resolve to it, where the lock file tells. */
  requests?: readonly string[]
}

export interface Manifest {
  declarations: Declaration[]
  variables?: ReadonlyMap<string, string>
}

export interface FileDeclaration extends Declaration {
  file: string
}
