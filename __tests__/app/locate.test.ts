import { describe, expect, test } from '@jest/globals'
import { createLocator } from '../../src/app/locate/index.js'
import { MAVEN, NPM } from '../formats/manifests/projects.js'
import { advisoryIn, packaged, placeOf, sha256, treeOf, withoutMarks } from '../support/repository.js'
import { finding } from '../support/results.js'

const LODASH = 'pkg:npm/lodash@4.17.20'
const SECRET = 'host=db\nuser=shop\npassword=example\n'

const manifest = (range, mark = '') => `{\n"dependencies": {\n"lodash": "${range}" ${mark && `«${mark}»`}\n}\n}`
const secretIn = (path, content = SECRET) =>
  finding({ assessment: 'secrets', path, files: [{ path, sha256: sha256(content) }], lines: [3] })

describe('by content', () => {
  test.each([
    ['the same path', 'package/config/db.env', ['config/db.env'], 'config/db.env:3'],
    ['a renamed file', 'etc/settings', ['deploy/prod.env'], 'deploy/prod.env:3'],
    ['backslashes', '%InstallDir%\\config\\db.env', ['config/db.env'], 'config/db.env:3'],
    ['the copy with the closest path', 'app/eu/db.env', ['asia/db.env', 'eu/db.env'], 'eu/db.env:3'],
    ['the product before a fixture', 'db.env', ['fixtures/db.env', 'settings/db.env'], 'settings/db.env:3'],
    ["a dependency's licence", 'node_modules/ms/LICENSE', ['LICENSE'], null],
  ])('%s', async (_, path, copies, place) => {
    expect(await placeOf(Object.fromEntries(copies.map((file) => [file, SECRET])), secretIn(path))).toBe(place)
  })

  test('the same bytes outweigh the same path', async () => {
    expect(await placeOf({ 'db.env': 'other', 'prod.env': SECRET }, secretIn('db.env'))).toBe('prod.env:3')
  })

  test('other bytes give a secret no line', async () => {
    expect(await placeOf({ 'config/db.env': `#\n${SECRET}` }, secretIn('config/db.env'))).toBe('config/db.env')
  })

  test('the line of one file is not used for another', async () => {
    const files = [
      { path: 'a.env', sha256: sha256('a') },
      { path: 'b.env', sha256: sha256(SECRET).toUpperCase() },
    ]
    expect(await placeOf({ 'prod.env': SECRET }, finding({ path: 'a.env', files, lines: [3] }))).toBe('prod.env')
  })

  test('empty files show nothing', async () => {
    expect(await placeOf({ '.gitkeep': '' }, secretIn('lib/marker', ''))).toBeNull()
  })

  test('the artifact itself has no source', async () => {
    expect(await placeOf({ 'shop.exe': SECRET }, secretIn(''))).toBeNull()
  })

  test('a committed library is its own cause', async () => {
    const files = [{ path: 'WEB-INF/lib/commons-io-2.6.jar', sha256: sha256('jar') }]
    const found = advisoryIn('pkg:maven/commons-io/commons-io@2.6', { path: files[0].path, files })
    expect(await placeOf({ ...MAVEN, 'libs/commons-io-2.6.jar': 'jar' }, found)).toBe('libs/commons-io-2.6.jar')
  })

  test('a packed manifest gives way to the line in it', async () => {
    const files = [{ path: 'package/package.json', sha256: sha256(withoutMarks(NPM['package.json'])) }]
    expect(await placeOf(NPM, advisoryIn(LODASH, { path: files[0].path, files }))).toBe('lodash')
  })
})

describe('by path', () => {
  test.each([
    ['package/lib/run.js', ['lib/run.js', 'tools/run.js'], 'lib/run.js'],
    ['shop-1.2.0/setup.py', ['setup.py'], 'setup.py'],
    ['unpacked_files/0/package/index.js', ['index.js'], 'index.js'],
    [
      'WEB-INF/classes/app.properties',
      ['web/src/main/resources/app.properties'],
      'web/src/main/resources/app.properties',
    ],
    ['WEB-INF/lib/core-1.0.jar/db.xml', ['core/src/main/resources/db.xml'], 'core/src/main/resources/db.xml'],
    ['WEB-INF/lib/velocity-1.7.jar/db.xml', ['core/src/main/resources/db.xml'], null],
    ['package/node_modules/ms/lib/run.js', ['lib/run.js'], null],
    ['package/lib/run.js', ['a/lib/run.js', 'b/lib/run.js'], null],
    ['package/lib/run.js', ['lib/rerun.js'], null],
    ['package/lib/run.js', ['test/fixtures/lib/run.js'], null],
    ['usr/share/doc/index.html', ['index.html'], null],
    ['../../etc/passwd', ['README.md'], null],
  ])('%s among %j', async (path, files, place) => {
    expect(await placeOf(Object.fromEntries(files.map((file) => [file, file])), finding({ path }))).toBe(place)
  })

  test("the artifact's folder decides between two projects", async () => {
    const files = { 'a/lib/run.js': 'a', 'b/lib/run.js': 'b' }
    const hints = { artifactFile: 'b/b-1.0.0.tgz' }
    expect(await placeOf(files, finding({ path: 'package/lib/run.js' }), hints)).toBe('b/lib/run.js')
  })
})

describe('in a monorepo', () => {
  const files = {
    'examples/basic/package.json': manifest('^2.0.0 || ^4.0.0', 'example'),
    'packages/api/package.json': manifest('^4.17.0', 'api'),
    'packages/old/package.json': manifest('^3.0.0', 'old'),
    'packages/web/package.json': manifest('^4.17.0', 'web'),
    'test/fixtures/package.json': manifest('1.0.0'),
  }

  test.each([
    ['the project that holds the artifact', '4.17.20', 'packages/web/dist/bundle.zip', 'web'],
    ['a Windows path', '4.17.20', '.\\packages\\web\\dist\\bundle.zip', 'web'],
    ['the project that the artifact is named after', '4.17.20', 'dist/acme-web-1.0.0.tgz', 'web'],
    ['else the first that brings it in', '4.17.20', 'dist/all.zip', 'api'],
    ['the project with that version', '3.10.1', 'dist/all.zip', 'old'],
    ['an example that is scanned', '4.17.20', 'examples/basic/out.zip', 'example'],
    ['an example as the last resort', '2.4.2', 'dist/all.zip', 'example'],
    ['never a fixture', '1.0.0', 'dist/all.zip', null],
  ])('%s', async (_, version, artifactFile, place) => {
    expect(await placeOf(files, advisoryIn(`pkg:npm/lodash@${version}`), { artifactFile })).toBe(place)
  })
})

test.each([
  ['perf/MicroBenchmarks', 'src/Api', 'server.zip'],
  ['a/Shop.UnitTests', 'b/Shop', 'server.zip'],
  ['load-tests', 'web/site', 'server.zip'],
  ['eng/Tool', 'src/Contests', 'server.zip'],
  ['lib/a', 'lib/code-examples', 'code-examples.zip'],
])('%s gives way to %s, for %s', async (aside, product, artifactFile) => {
  const files = Object.fromEntries([aside, product].map((folder) => [`${folder}/package.json`, manifest('*', folder)]))
  expect(await placeOf(files, advisoryIn(LODASH), { artifactFile })).toBe(product)
})

describe('through a dependent', () => {
  const via = [packaged('pkg:maven/org.springframework/spring-aop@4.3.26.RELEASE')]

  test.each([
    ['pkg:maven/aopalliance/aopalliance@1.0', 'spring'],
    ['pkg:maven/commons-io/commons-io@2.2', 'spring'],
    ['pkg:maven/commons-io/commons-io@2.6', 'managed'],
  ])('%s', async (purl, place) => {
    expect(await placeOf(MAVEN, advisoryIn(purl, { via }))).toBe(place)
  })

  test('rather than a test dependency that only shares the name', async () => {
    const files = { ...MAVEN, 'build.gradle': "testImplementation 'junit:junit:4.13.2'" }
    expect(await placeOf(files, advisoryIn('pkg:maven/junit/junit', { via }))).toBe('spring')
  })
})

describe('without a package URL', () => {
  test.each([
    ['lodash', '4.17.4', 'app/node_modules/express/node_modules/lodash/index.js', 'nested lodash'],
    ['zlib', '1.2.11', 'app/node_modules/express/native.node', 'express'],
    ['lodash', '4.17.20', 'app/bundle.js', null],
  ])('%s %s in %s', async (name, version, path, place) => {
    expect(await placeOf(NPM, finding({ path, component: { name, version, purl: '' } }))).toBe(place)
  })
})

describe('with the file that GitHub names', () => {
  test.each([
    ['its manifest', NPM, LODASH, 'package-lock.json', 'lodash'],
    ['its own line', NPM, 'pkg:npm/qs@6.7.0', 'package-lock.json', 'qs'],
    ['not another project', { ...NPM, 'b/package.json': manifest('*', 'b') }, LODASH, 'b/package.json', 'b'],
    ['the file alone without a checkout', {}, LODASH, 'package-lock.json', 'package-lock.json'],
  ])('%s', async (_, files, purl, named, place) => {
    expect(await placeOf(files, advisoryIn(purl), { manifests: new Map([[purl, named]]) })).toBe(place)
  })
})

describe('files that cannot be used', () => {
  test.each([
    ['malformed', `${manifest('*')},`],
    ['too large', manifest('*') + ' '.repeat(3_000_000)],
    ['nested too deeply', '['.repeat(5000) + ']'.repeat(5000)],
  ])('a manifest that is %s leaves the lock file', async (_, text) => {
    const place = await placeOf({ ...NPM, 'package.json': text }, advisoryIn(LODASH))
    expect(place).toMatch(/^package-lock\.json:\d+$/)
  })

  test('properties that refer to each other leave the version open', async () => {
    const properties = '<log4j.version>${a}${a}</log4j.version><a>${log4j.version}${log4j.version}</a>'
    const files = { ...MAVEN, 'pom.xml': `<project><properties>${properties}</properties></project>` }
    expect(await placeOf(files, advisoryIn('pkg:maven/org.apache.logging.log4j/log4j-core@2.0'))).toBe('log4j')
  })
})

test('findings keep their order and fields, and a fixed one has no place', async () => {
  const findings = [advisoryIn(LODASH, { state: 'fixed' }), advisoryIn(LODASH), finding()]
  expect(await createLocator(treeOf({ 'package.json': manifest('*') })).locate(findings)).toEqual([
    findings[0],
    { ...findings[1], location: { file: 'package.json', line: 3 } },
    findings[2],
  ])
  expect(findings[1].location).toBeNull()
})

test('a manifest is read once for all artifacts, and only for its ecosystem', async () => {
  const tree = treeOf({ ...NPM, ...MAVEN })
  const reads = []
  const read = (path, maxBytes) => (reads.push(path), tree.read(path, maxBytes))
  const locator = createLocator({ ...tree, read })
  for (const artifactFile of ['a.tgz', 'b.tgz']) await locator.locate([advisoryIn(LODASH)], { artifactFile })
  expect(reads).toEqual(['package-lock.json', 'package.json'])
})
