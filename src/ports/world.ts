import type { Job, RunEvent } from '../core/model/event.js'
import type { Notes } from '../core/notes.js'
import type { CommunityAccess } from '../core/options/community-access.js'
import type { Secrets } from '../core/secrets.js'
import type { Catalogue } from './catalogue.js'
import type { Clock, Deadline, Poller } from './clock.js'
import type { Files } from './files.js'
import type { Forge } from './forge.js'
import type { Log } from './log.js'
import type { Portal } from './portal.js'
import type { Probe } from './probe.js'
import type { Repository } from './repository.js'
import type { Runner } from './runner.js'
import type { SourceTree } from './source-tree.js'

export interface Origin {
  event: RunEvent
  job: Job
  /** The default project. */
  repositoryName: string | null
  /** Outside CI, the checkout is on a tag but has changes to tracked files. */
  isEdited?: boolean
  /** The checkout has these tags, and nothing says which is its release. */
  rivalTags?: string[]
  /** Why a secret may not have reached this job. */
  secretAdvice?: string
  /** The pipeline is a change's, but the inputs name a version, so the run is not taken for one. */
  isUnheededChange?: boolean
}

/** All that a command can reach. */
export interface World {
  clock: Clock
  log: Log
  /** About the run as a whole. Unlike the log, they go into the result. */
  notes: Notes
  secrets: Secrets
  files: Files
  tree: SourceTree
  runner: Runner
  /** For the work. It ends a little before `timeout`, so that there is time to publish an error. */
  deadline: Deadline
  cancellation: AbortSignal
  /** How to name a secret input to the user, who sets it as an input or as a variable. */
  secretName(input: 'token' | 'community-token'): string
  origin(): Promise<Origin>
  /** It works only once its inputs are known to be there. */
  portal: Portal
  probe(): Promise<Probe>
  /** Its requests and retries go to `log`, where that is given. */
  catalogue(access: CommunityAccess, log?: Log): Promise<Catalogue>
  poller: Poller
  repository: Repository
  /** Null outside a workflow. */
  forge: Forge | null
  /** The same repository, with the time that is left for publishing. */
  publishingForge(): Forge | null
}
