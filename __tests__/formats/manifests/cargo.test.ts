import { describe } from '@jest/globals'
import { testPlaces } from '../../support/repository.js'
import { CARGO } from './projects.js'

describe('Cargo', () => {
  testPlaces(CARGO, [
    ['the manifest wins over the lock file', 'pkg:cargo/time@0.3.9', 'time'],
    ['a second version', 'pkg:cargo/time@0.1.43', 'older time'],
    ['the workspace sets the version', 'pkg:cargo/tokio@1.8.1', 'workspace'],
    ['a renamed crate', 'pkg:cargo/serde_json@1.0.64', 'renamed'],
    ['its new name', 'pkg:cargo/json@1.0.64', null],
    ['a table of its own', 'pkg:cargo/regex@1.5.4', 'table'],
    ['for one target', 'pkg:cargo/nix@0.20.1', 'target'],
    ['its entry, not a feature or a mention', 'pkg:cargo/smallvec@1.6.0', 'smallvec'],
    ['a comment', 'pkg:cargo/chrono@0.4.19', null],
  ])
})
