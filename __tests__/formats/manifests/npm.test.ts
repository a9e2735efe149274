import { describe } from '@jest/globals'
import { testPlaces } from '../../support/repository.js'
import { NPM, NPM_VERSION_1, OLDER_PNPM, PNPM, YARN_BERRY, YARN_CLASSIC } from './projects.js'

describe('npm', () => {
  testPlaces(NPM, [
    ['the manifest wins over the lock file', 'pkg:npm/lodash@4.17.20', 'lodash'],
    ['a scope is part of the name', 'pkg:npm/%40acme/lodash@4.17.20', 'scoped'],
    ['a scope need not be encoded', 'pkg:npm/@acme/lodash@4.17.20', 'scoped'],
    ['another scope', 'pkg:npm/%40types/lodash@4.17.20', null],
    ['a nested copy, though the range admits it', 'pkg:npm/lodash@4.17.4', 'nested lodash'],
    ['a version that the lock file rules out', 'pkg:npm/lodash@4.17.15', null],
    ['no version', 'pkg:npm/express', 'express'],
    ['an indirect dependency', 'pkg:npm/qs@6.7.0', 'qs'],
    ['an alias', 'pkg:npm/js-yaml@3.13.1', 'alias'],
    ['the name of an alias', 'pkg:npm/old-yaml@3.13.1', null],
    ['a development dependency', 'pkg:npm/jest@29.1.0', 'jest'],
    ['an override', 'pkg:npm/tough-cookie@4.1.2', 'override'],
    ['the parent of an override', 'pkg:npm/request@2.88.2', null],
    ['a keyword', 'pkg:npm/minimist@1.2.0', null],
    ['a section of another tool', 'pkg:npm/left-pad@1.3.0', null],
    ['another ecosystem', 'pkg:pypi/lodash@4.17.20', null],
  ])
})

describe('npm lock file version 1', () => {
  testPlaces(NPM_VERSION_1, [
    ['a package', 'pkg:npm/debug@2.6.8', 'debug'],
    ['a nested copy', 'pkg:npm/ms@2.0.0', 'nested ms'],
    ['the hoisted copy', 'pkg:npm/ms@2.1.3', 'ms'],
  ])
})

describe('pnpm', () => {
  testPlaces(PNPM, [
    ['a member of the workspace', 'pkg:npm/semver@7.5.1', 'semver'],
    ['an indirect copy, though the range admits it', 'pkg:npm/semver@7.3.5', 'older semver'],
    ['the catalog sets the version', 'pkg:npm/react@18.2.0', 'catalog'],
    ['a quoted key', 'pkg:npm/%40babel/traverse@7.22.5', 'traverse'],
    ['a comment', 'pkg:npm/axios@0.21.0', null],
    ['a peer in a key', 'pkg:npm/supports-color@8.1.1', null],
  ])
  testPlaces(OLDER_PNPM, [
    ['version 5', 'pkg:npm/string_decoder@1.1.1', 'five'],
    ['version 5 with peers', 'pkg:npm/%40emotion/react@11.9.0', 'five scoped'],
    ['version 6 with peers', 'pkg:npm/react-dom@17.0.2', 'six'],
    ['only a peer', 'pkg:npm/react@17.0.2', null],
  ])
})

describe.each([
  ['classic', YARN_CLASSIC],
  ['Berry', YARN_BERRY],
])('Yarn %s', (_, files) => {
  testPlaces(files, [
    ['the manifest wins over the lock file', 'pkg:npm/minimist@1.2.5', 'minimist'],
    ['the answer to another request', 'pkg:npm/minimist@1.2.0', 'pinned minimist'],
    ['several requests', 'pkg:npm/%40babel/core@7.12.3', 'babel'],
    ['its entry, not its mention', 'pkg:npm/json5@2.1.3', 'json5'],
    ['a resolution', 'pkg:npm/ini@1.3.5', 'resolution'],
    ['an alias', 'pkg:npm/string-width@4.2.3', 'alias'],
    ['the workspace itself', 'pkg:npm/shop', null],
  ])
})
