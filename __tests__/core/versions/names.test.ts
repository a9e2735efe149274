import fc from 'fast-check'
import { maskVersions, earlierPackageName, versionInFileName } from '../../../src/core/versions/file-names.js'
import { isPreview, legalName, nameProblem, portableName, pullRequestOf } from '../../../src/core/versions/names.js'

test.each([
  ['app_1.2.3_linux_amd64.tar.gz', 'app_linux_amd64.tar.gz', '1.2.3'],
  ['app_1.2.4-SNAPSHOT-abc1234_linux_amd64.tar.gz', 'app_linux_amd64.tar.gz', '1.2.4-SNAPSHOT-abc1234'],
  ['app_0.0.0-SNAPSHOT-1234567_linux_386.tar.gz', 'app_linux_386.tar.gz', '0.0.0-SNAPSHOT-1234567'],
  ['acme-cli-7.1.0-rc.1.tgz', 'acme-cli.tgz', '7.1.0-rc.1'],
  ['tool-v2.0.0-x86_64-unknown-linux-gnu.zip', 'tool-x86_64-unknown-linux-gnu.zip', 'v2.0.0'],
  ['pkg-1.0.0.dev3+g1a2b3c4-py3-none-any.whl', 'pkg-py3-none-any.whl', '1.0.0.dev3+g1a2b3c4'],
  ['pkg-2.1.0-cp312-cp312-manylinux_2_17_x86_64.whl', 'pkg-cp312-cp312-manylinux_2_17_x86_64.whl', '2.1.0'],
  ['log4j-core-2.12.1.jar', 'log4j-core.jar', '2.12.1'],
  ['lib_2.13-1.0.0.jar', 'lib_2.13.jar', '1.0.0'],
  ['shop-4.3.26.RELEASE.war', 'shop.war', '4.3.26.RELEASE'],
  ['app-1.0-20300115.101500-7.jar', 'app.jar', '1.0-20300115.101500-7'],
  ['Acme.Tools.3.1.0.nupkg', 'Acme.Tools.nupkg', '3.1.0'],
  ['My App Setup 1.2.3.exe', 'My App Setup.exe', '1.2.3'],
  ['app_1.2.3-1_amd64.deb', 'app_amd64.deb', '1.2.3-1'],
  ['app-1.2.3-ubuntu-22.04.tgz', 'app-ubuntu-22.04.tgz', '1.2.3'],
  ['app-1.2.3.7z', 'app.7z', '1.2.3'],
  ['app-abc1234.zip', 'app.zip', null],
  ['app-SNAPSHOT.zip', 'app.zip', null],
  ['putty_win_x64.exe', 'putty_win_x64.exe', null],
  ['s3cmd.zip', 's3cmd.zip', null],
])('%s is the package %s, in version %s', (file, name, version) => {
  expect([earlierPackageName(file), versionInFileName(file)]).toEqual([name, version])
})

test.each([
  ['app-1.0.0/lib/log4j-core-2.12.1.jar', 'app-1.1.0-rc.1/lib/log4j-core-2.17.0.jar', true],
  ['bin\\tool.exe', 'bin/tool.exe', true],
  ['lib/libssl.so.1', 'lib/libssl.so.3', true],
  ['js/main.3f2a9c1b.js', 'js/main.80412377.js', true],
  ['js/main.3f2a9c1b5d6e7f801234.chunk.js.map', 'js/main.0a1b2c3d4e5f60718293.chunk.js.map', true],
  ['assets/index-BfX3k_9a.js', 'assets/index-D-7qPz0W.js', true],
  ['chunk-5XKQ2ABC.js', 'chunk-MZQ4TLPW.js', true],
  ['app-abc1234/config.json', 'app-1.2.3/config.json', true],
  ['9f8e7d6c/config.json', '1a2b3c4d/config.json', true],
  ['js/main.3f2a9c1b.js', 'js/admin.3f2a9c1b.js', false],
  ['certs/5ad8a5d6.0', 'certs/4f316efb.0', false],
  ['lib/sha1.js', 'lib/sha256.js', false],
  ['x86/app.dll', 'x64/app.dll', false],
  ['keys/10.0.0.1.pem', 'keys/10.0.0.2.pem', false],
  ['unpacked_files/0', 'unpacked_files/1', false],
  ['a-1.0-linux.so', 'a-1.0-mac.so', false],
])('%s and %s differ only by a version: %s', (a, b, alike) => {
  expect(maskVersions(a) === maskVersions(b)).toBe(alike)
})

test.each(
  `app-Settings.js vendor-ReactDOM.js font-SemiBold.woff2 icon-AppBarV2.svg page-Oauth2Ui.js lib-polyfill.js docs-LICENSES.js
  text-en-US-v2.js data-20300115.js frame-00000012.png db/20300115120000_users.sql id_ed25519 report-dec2030.pdf
  key-550e8400-e29b-41d4-a716-446655440000.pem My-BfX3k_9a.dll`.split(/\s+/),
)('%s holds no hash, and so keeps its fingerprint', (path) => {
  expect(maskVersions(path)).toBe(path)
})

test.each([
  ['pr-7', true],
  ['commit-abc1234', true],
  ['branch-main', true],
  ['PR-13', true],
  ['mr-12', true],
  ['Mr-12', true],
  ['pr-next', false],
  ['commit-hook', false],
  ['v1.0.0', false],
])('%s is a preview: %s', (version, preview) => {
  expect(isPreview(version)).toBe(preview)
})

test('only a pull request has a number on GitHub', () => {
  expect(['pr-7', 'PR-13', 'mr-12', 'v7'].map(pullRequestOf)).toEqual([7, 13, null, null])
})

test('branches that differ in a forbidden character do not collide', () => {
  expect(new Set(['feat/x', 'feat-x', 'feat|x', 'feat@x'].map(legalName)).size).toBe(4)
})

test('any version is found in a file name, and leaves the same package', () => {
  const version = fc
    .tuple(fc.array(fc.nat(999), { minLength: 2, maxLength: 3 }), fc.constantFrom('', '-rc.1', '-SNAPSHOT', '.dev3'))
    .map(([numbers, mark]) => numbers.join('.') + mark)
  const holds = (name: string, separator: string, version: string, ending: string) => {
    const file = name + separator + version + ending
    expect([earlierPackageName(file), versionInFileName(file)]).toEqual([name + ending, version])
  }
  const names = fc.constantFrom('app', 'log4j-core', 's3cmd', 'My App')
  const endings = fc.constantFrom('.zip', '.tar.gz', '.7z', '-linux.tgz')
  fc.assert(fc.property(names, fc.constantFrom(...'-_ '), version, endings, holds), { seed: 1, numRuns: 500 })
})

test('any file name gives a legal package and a portable folder', () => {
  const unit = fc.constantFrom(...'v019.-_+ @:/\\$&a日\ud800', 'rc', '1.2.3', 'abc1234', 'SNAPSHOT', 'con')
  const holds = (file: string) => {
    const name = legalName(earlierPackageName(file))
    expect(earlierPackageName(file)).not.toBe('')
    expect(nameProblem(name)).toBeNull()
    expect(portableName(name)).toMatch(/^[\w+][\w+.-]{0,99}$/)
  }
  fc.assert(fc.property(fc.string({ unit, minLength: 1, maxLength: 120, size: 'medium' }), holds), {
    seed: 1,
    numRuns: 3000,
  })
})
