import { readFileSync } from 'node:fs'
import { rankCandidates } from '../../../src/core/versions/candidates.js'
import { earlierPackageName } from '../../../src/core/versions/file-names.js'
import { packageNameOf } from '../../../src/core/versions/package-names.js'
import { versionOfTag } from '../../../src/core/versions/tags.js'
import { sample } from './samples.js'

const rowsOf = (file) =>
  readFileSync(sample(`names/${file}`), 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'))

const NOTHING = { tag: null, version: null, pullRequest: null, branch: null, commit: null }
const PULL = { ...NOTHING, version: 'pr-7', pullRequest: 7, branch: 'fix/login' }
const onTag = (tag) => (tag ? { ...NOTHING, tag, version: versionOfTag(tag) } : NOTHING)

describe('pairs of files from two releases', () => {
  const pairs = rowsOf('releases.tsv').map(([, tagA, a, tagB, b]) => ({
    a,
    b,
    name: packageNameOf(a, onTag(tagA)),
    next: packageNameOf(b, onTag(tagB)),
    worked: earlierPackageName(a) === earlierPackageName(b),
  }))
  const split = pairs.filter(({ name, next }) => name !== next)

  test('at most 30 of 1,249 give two packages, where the first release split 126', () => {
    expect(pairs).toHaveLength(1249)
    expect(pairs.filter(({ worked }) => !worked)).toHaveLength(126)
    expect(split.slice(30)).toEqual([])
  })

  test('none that the first release kept together is split', () => {
    expect(split.filter(({ worked }) => worked)).toEqual([])
  })

  test('a pull request finds the package of the release, for all but 30 and for all that it found before', () => {
    const lost = pairs.filter(({ b, name }) => packageNameOf(b, PULL, [name]) !== name)
    expect(lost.slice(30)).toEqual([])
    expect(lost.filter(({ worked }) => worked)).toEqual([])
  })
})

test('at most one of 108 baselines differs from its model-made label', () => {
  const rows = rowsOf('tags.tsv')
  const wrong = rows.filter(([, scanning, list, baseline]) => {
    const tag = scanning === '(pull request)' ? null : scanning
    const held = list.split(' ')
    const { candidates } = rankCandidates({
      version: tag === null ? 'pr-7' : versionOfTag(tag),
      tag,
      tagPrefix: undefined,
      tags: tag === null ? held : [...held, tag],
      stored: held.map((each) => versionOfTag(each)).reverse(),
    })
    return candidates.find(({ stored }) => stored !== null)?.tag !== baseline
  })
  expect(rows).toHaveLength(108)
  expect(wrong.slice(1)).toEqual([])
})
