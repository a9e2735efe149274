import { readFileSync } from 'node:fs'
import { submissionProblems } from '../../../src/core/storage/submissions.js'

const SAVED = JSON.parse(readFileSync(new URL('../../formats/fixtures/result-format-1.json', import.meta.url), 'utf8'))
const [ARTIFACT] = SAVED.artifacts
const { repository, commit } = SAVED.run
const TERMS = { expectedCount: 1, repository, commit, version: 'v1.1.0', project: null, dryRun: false }
const holding = (fields) => ({ artifacts: [{ ...ARTIFACT, ...fields }] })
const REHEARSAL = { verdict: 'skipped', ...holding({ submission: null }) }

test.each([
  [[{}], {}, ''],
  [[{}], { repository: 'Acme/App', commit: commit.toUpperCase(), version: null }, ''],
  [[{}, { id: 'b', ...holding({ package: 'b' }) }], { expectedCount: 2 }, ''],
  [[holding({ sha256: null, upload: 'imported' })], {}, ''],
  [[REHEARSAL], { dryRun: true }, ''],
  [[REHEARSAL], {}, 'its verdict is `skipped`'],
  [[{ verdict: 'error' }], { dryRun: true }, 'its verdict is `error`'],
  [[], {}, 'a job is missing'],
  [[{}, { id: 'b', ...holding({ package: 'b' }) }], {}, 'too many'],
  [[{}, holding({ package: 'b' })], { expectedCount: 2 }, '1.json repeats a submission of 0.json'],
  [[{}, { id: 'b' }], { expectedCount: 2 }, '1.json repeats a submission of 0.json'],
  [[{ artifacts: [ARTIFACT, ARTIFACT] }], {}, 'of its own'],
  [[{ artifacts: [] }], {}, 'did not submit'],
  [[{ verdict: 'pass' }], {}, 'did not submit'],
  [[{ run: { repository, commit: null } }], {}, 'another commit'],
  [[{}], { repository: 'acme/other' }, 'another repository'],
  [[{}], { project: 'other' }, 'is for the project app'],
  [[holding({ project: '..' })], {}, 'is not a name'],
  [[holding({ submission: null })], {}, 'which bytes'],
])('submitted results, case %#', (changes, terms, problem) => {
  const submitted = changes.map((fields, index) => ({ file: `${index}.json`, result: { ...SAVED, ...fields } }))
  expect(submissionProblems(submitted, { ...TERMS, ...terms })).toEqual(
    problem ? [expect.stringContaining(problem)] : [],
  )
})
