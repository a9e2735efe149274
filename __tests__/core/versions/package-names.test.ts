import fc from 'fast-check'
import { earlierPackageName } from '../../../src/core/versions/file-names.js'
import { nearestName } from '../../../src/core/versions/nearest-name.js'
import { packageNameOf } from '../../../src/core/versions/package-names.js'
import { versionOfTag } from '../../../src/core/versions/tags.js'

// The answers are those of the first release, commit eaf80f6. Projects hold packages under them.
test.each([
  ['app_1.2.3_linux_amd64.tar.gz', 'app_linux_amd64.tar.gz'],
  ['app_1.2.4-SNAPSHOT-abc1234_linux_amd64.tar.gz', 'app_linux_amd64.tar.gz'],
  ['wrap-0.5.0+native.3.6.3.tgz', 'wrap+native.3.6.3.tgz'],
  ['app-2.2.0-harbor.zip', 'app-harbor.zip'],
  ['app-0.0.0-development.tgz', 'app-development.tgz'],
  ['App.1.2.4-ci.123.nupkg', 'App-ci.123.nupkg'],
  ['app-pr-7.zip', 'app-pr-7.zip'],
  ['plugin-1.20.1-3.4.0.jar', 'plugin-3.4.0.jar'],
  ['app-1.2.3-17.jar', 'app.jar'],
  ['mod-3.4.0+1.20.1.jar', 'mod.jar'],
  ['lib_2.13-1.0.0.jar', 'lib_2.13.jar'],
  ['tool1.26.7.windows-amd64.zip', 'tool1.windows-amd64.zip'],
  ['tool_1_92_0.zip', 'tool_1_92_0.zip'],
  ['Tool Setup 140.13.0esr.exe', 'Tool Setup.0esr.exe'],
  ['tool_v4.7.1-stable_win64.zip', 'tool-stable_win64.zip'],
  ['libtool1_2.36-9+deb12u13_amd64.deb', 'libtool1+deb12u13_amd64.deb'],
  ['tool-1.4.0-10.fc40.x86_64.rpm', 'tool.fc40.x86_64.rpm'],
  ['tool-2.52.0-r0.apk', 'tool-r0.apk'],
  ['tool-2.1.0+cu118-cp312-cp312-linux_x86_64.whl', 'tool+cu118-cp312-cp312-linux_x86_64.whl'],
  ['tool-ubuntu-22.04.tgz', 'tool-ubuntu-22.04.tgz'],
  ['tool-manylinux-android-14.1.zip', 'tool-manylinux-android-14.1.zip'],
  ['tool-1.2.3-64.exe', 'tool-64.exe'],
  ['tool-20300115.zip', 'tool.zip'],
  ['key-ed25519.zip', 'key-ed25519.zip'],
  ['1.2.3.zip', 'zip'],
  ['1.2.3', '1.2.3'],
  ['tool.exe', 'tool.exe'],
])('the earlier name of %s is %s', (file, name) => {
  expect(earlierPackageName(file)).toBe(name)
})

const NOTHING = { tag: null, version: null, pullRequest: null, branch: null, commit: 'fadebeefc0ffee123' }
const onTag = (tag) => ({ ...NOTHING, tag, version: versionOfTag(tag) })
const onBranch = (branch) => ({ ...NOTHING, version: `branch-${branch}`, branch })
const PULL = { ...NOTHING, version: 'pr-7', pullRequest: 7, branch: 'fix/login-1.2' }

test.each([
  ['v1.2.3', 'app_1.2.3_linux_amd64.tar.gz', 'app_linux_amd64.tar.gz'],
  ['api/v1.2.3-rc.1', 'api-1.2.3rc1.tar.gz', 'api.tar.gz'],
  ['v0.5.0+native.3.6.3', 'wrap-0.5.0+native.3.6.3.tgz', 'wrap.tgz'],
  ['v3.2.0-hotfix-1', 'app-3.2.0-hotfix-1.zip', 'app.zip'],
  ['3.7a', 'term-3.7a.tar.gz', 'term.tar.gz'],
  ['V_1_9_P1', 'shell-1.9p1.tar.gz', 'shell.tar.gz'],
  ['1.92.0', 'lib_1_92_0-msvc-14.5-64.exe', 'lib-msvc-14.5-64.exe'],
  ['1.80.6', 'Editor1.80.6Win.zip', 'EditorWin.zip'],
  ['r37.0.1', 'tools_r37.0.1-win.zip', 'tools-win.zip'],
  ['v7.2.0', 'Script.for.Windows.11.v7.2.0.zip', 'Script.for.Windows.11.zip'],
  ['b10545', 'model-b10545-bin-x64.zip', 'model-bin-x64.zip'],
  ['4172', 'editor_build_4172_mac.zip', 'editor_build_mac.zip'],
  ['jdk-27+33', 'runtime-27-ea+33_windows-x64.zip', 'runtime_windows-x64.zip'],
  ['nightly-2030-01-15', 'app-nightly-2030_01_15-x86_64.zip', 'app-x86_64.zip'],
  ['3.4.0', 'plugin-1.20.1-3.4.0.jar', 'plugin-1.20.1.jar'],
  ['3.4.0', 'plugin-3.4.0+1.20.1.jar', 'plugin+1.20.1.jar'],
  ['1.2.3', 'app-1.2.3-17.jar', 'app-17.jar'],
  ['1.2.3', 'app-1.2.3-457.zip', 'app.zip'],
  ['build-457', 'app-1.2.3-457.zip', 'app.zip'],
  ['nightly-2030-01-15', 'app-1.2.3-win-2030-01-15.zip', 'app-win.zip'],
  ['v4.1', 'codec-java-4.1.jar', 'codec-java.jar'],
  ['v1.5.7-4', 'codec-1.5.7-4.jar', 'codec.jar'],
  ['v1.0', 'app-1.0-20300115.101500-17.jar', 'app.jar'],
  ['v1.2.3', 'app-1.2.3.7z', 'app.7z'],
  ['v7', 'app.7z', 'app.7z'],
  ['v6.4', 'app-win64.zip', 'app-win64.zip'],
  ['v8.6', 'app-x86_64.zip', 'app-x86_64.zip'],
  ['v3.12', 'app-cp312.zip', 'app-cp312.zip'],
  ['v3.12', 'app-python3.12-3.12.zip', 'app-python3.12.zip'],
  ['v3', 's3cmd.zip', 's3cmd.zip'],
  ['v1.0.0', 'esp8266.bin', 'esp8266.bin'],
  ['v2.36', 'libtool1_2.36-9+deb12u13_amd64.deb', 'libtool1_amd64.deb'],
  ['v1.3', 'tool_1.3.dfsg+really1.3.1-1+b1_amd64.deb', 'tool_amd64.deb'],
  ['v2.15.0', 'tool_2.15.0~rc1+noble_all.deb', 'tool-noble_all.deb'],
  ['v1.4.0', 'tool-1.4.0-0.3.20300115gitabc1234.el9_4.x86_64.rpm', 'tool-el9.x86_64.rpm'],
  ['v1.2.0', 'app-v1.2.0(120)-release.apk', 'app-release.apk'],
  ['v1.2.0', 'app-1.2.0-py312h1234abc_0.conda', 'app-py312.conda'],
  ['v1.2.0', 'app-1.2.0-h1234abc_2.tar.bz2', 'app.tar.bz2'],
  ['v10.2', 'tool-10.2_p1-r2.apk', 'tool.apk'],
  ['v1.0.0', 'tool-1.0.0.dev3+g1a2b3c4.d20300115-1-py3-none-any.whl', 'tool-py3-none-any.whl'],
])('on %s and on a pull request, %s is the package %s', (tag, file, name) => {
  expect([packageNameOf(file, onTag(tag)), packageNameOf(file, PULL)]).toEqual([name, name])
})

test.each([
  ['app-0.0.0-development.zip', PULL],
  ['app.1.2.4-ci.123.zip', PULL],
  ['app-pr-7.zip', PULL],
  ['app-PR7-abc1234.zip', PULL],
  ['app-7.zip', PULL],
  ['app-7-merge.zip', PULL],
  ['app-1.3.0-PullRequest0007.2.zip', PULL],
  ['app-fix-login-1.2.zip', PULL],
  ['app-1.3.0-fix-login-1-2.5+abc1234.zip', PULL],
  ['app-fadebee.zip', PULL],
  ['app-sha-abc1234.zip', PULL],
  ['app-v1.2.3-14-gfadebee-dirty.zip', PULL],
  ['app-main.zip', onBranch('main')],
  ['app-main-abc1234.zip', onBranch('main')],
  ['app-1.3.0-main.zip', onBranch('main')],
  ['app-1.3.0-staging.4.zip', onBranch('staging')],
  ['app-1.3.0-new-login.zip', onBranch('new-login')],
  ['app-2.2.0-harbor.zip', onTag('v2.2.0-harbor')],
  ['app2602.zip', onTag('26.02')],
  ['app_4_31.zip', onTag('v4.31.0')],
  ['app-canary.zip', onTag('canary')],
  ['app-249.zip', { ...NOTHING, version: '249' }],
])('%s is the package app.zip', (file, build) => {
  expect(packageNameOf(file, build)).toBe('app.zip')
})

test.each([
  ['app-1.2.3-docs.zip', 'docs', 'app-docs.zip'],
  ['app-main-1.2.3.jar', 'main', 'app-main.jar'],
  ['app-linux.zip', 'linux', 'app-linux.zip'],
  ['app-release.apk', 'release', 'app-release.apk'],
  ['cli.zip', 'cli', 'cli.zip'],
  ['app.zip', 'zip', 'app.zip'],
])('%s keeps its word on the branch %s', (file, branch, name) => {
  expect(packageNameOf(file, onBranch(branch))).toBe(name)
})

test.each([
  ['app-1.2.3-8.jar app-1.2.3-17.jar app-1.2.3-21-all.jar app-1.2.3-all.jar app-1.2.3.jar'],
  ['app-1.2.3-SNAPSHOT-8.jar app-1.2.3-SNAPSHOT-17.jar'],
  [
    'mod-1.20.1-1.2.3.jar mod-1.20.4-1.2.3.jar mod-1.21-1.2.3.jar mod-1.20.1-forge-1.2.3.jar mod-1.20.4-forge-1.2.3.jar',
  ],
  ['mod-1.2.3+1.20.1.jar mod-1.2.3+1.21.jar mod-1.2.3+mc1.20.1.jar mod-1.2.3+mc1.20.4.jar mod-1.2.3-1.20.4.jar'],
  ['mod-mc1.20.1-1.2.3.jar mod-mc1.20.4-1.2.3.jar mod-mc-1.20.1-1.2.3.jar mod-mc-1.20.4-1.2.3.jar'],
  ['app-1.2.3-32.exe app-1.2.3-64.exe app-1.2.3-x86.exe app-1.2.3-x86_64.exe app-1.2.3x64.exe app_1.2.3_386.exe'],
  ['app-1.2.3-beta-32.exe app-1.2.3-beta-64.exe app_1_2_3_32.exe app_1_2_3_64.exe'],
  ['ext-1.2.3-8.3.dll ext-1.2.3-8.4.dll ext-1.2.3-2022.dll ext-1.2.3-2024.dll'],
  ['mod-1.2.3+fabric.1.20.1.jar mod-1.2.3+forge.1.20.1.jar'],
  ['app-1.2.3.zip app-1.2.3-update.zip app-1.2.3-patch.zip app-1.2.3-rev2.zip app-build-32.zip app-build-64.zip'],
  ['a-1.2.3+torch2.4cxx-cp312-none-any.whl a-1.2.3+torch2.5cxx-cp312-none-any.whl'],
  ['app-1.2.3-win10-19041.msix app-1.2.3-win10-22621.msix app-1.2.3(32).exe app-1.2.3(64).exe'],
  ['a-1.2.3-py311h1234abc_0.conda a-1.2.3-py312h1234abc_0.conda a-1.2.3-cuda118_py312h1234abc_0.conda'],
  ['app-1.2.3.zip app-1.2.3-devel.zip'],
  ['lib_2.12-1.2.3.jar lib_2.13-1.2.3.jar lib_3-1.2.3.jar'],
  [
    'app-ubuntu-22.04.tgz app-ubuntu-24.04.tgz app-cuda11.8.0.tgz app-cuda12.1.0.tgz app-glibc-2.17.tgz app-glibc-2.28.tgz',
  ],
  ['icons-128.zip icons-256.zip fw-1.2.3-f103c8.bin fw-1.2.3-f401cc.bin'],
  ['a_1.2.3-1~jammy_amd64.deb a_1.2.3-1~noble_amd64.deb a_1.2.3-1~noble_arm64.deb a_1.2.3-1_amd64.deb'],
  ['a_1.2.3-1ubuntu22.04_all.deb a_1.2.3-0ubuntu0.24.04.1_all.deb a_1.2.3-1~deb11u1_all.deb a_1.2.3-1~deb12u1_all.deb'],
  ['a_1.2.3-1~debian.11_all.deb a_1.2.3-1~debian.12_all.deb'],
  ['a-1.2.3-1.el8.x86_64.rpm a-1.2.3-1.el9.x86_64.rpm a-1.2.3-1.el9.aarch64.rpm a-1.2.3-1.el9.src.rpm'],
  ['a-1.2.3+cpu-cp312-none-any.whl a-1.2.3+cu118-cp312-none-any.whl a-1.2.3+cu118-cp313-none-any.whl'],
])('siblings stay apart, on a tag and on a pull request alike: %s', (list) => {
  const files = list.split(' ')
  const names = files.map((file) => packageNameOf(file, onTag('v1.2.3')))
  expect(new Set(names).size).toBe(files.length)
  expect(files.map((file) => packageNameOf(file, PULL))).toEqual(names)
})

test.each([
  ['7z2602-x64.exe', PULL, '7z-x64.exe'],
  ['ide-4.8-compiler-3.2.2.exe', PULL, 'ide-compiler-3.2.2.exe'],
  ['app-docs.zip', onBranch('docs'), 'app-docs.zip'],
  ['app-main.zip', onBranch('main'), 'app.zip'],
  ['app-0.0.0-semantically-released.zip', PULL, 'app.zip'],
  ['app-0.0.0-use.local.zip', PULL, 'app.zip'],
  ['app-0.0.0-PLACEHOLDER-docs.zip', PULL, 'app-docs.zip'],
  ['app_0.0.0-SNAPSHOT-none.zip', PULL, 'app.zip'],
  ['app_1.2.1-devel.zip', onBranch('main'), 'app.zip'],
  ['app-0.0.0-docs.zip', PULL, 'app-docs.zip'],
  ['app-0.0.0-linux.zip', PULL, 'app-linux.zip'],
  ['app-10.0.0-lite.zip', PULL, 'app-lite.zip'],
  ['esp8266.bin', PULL, 'esp8266.bin'],
  ['app-64.zip', PULL, 'app-64.zip'],
  ['app-1.2.3-21.jar', PULL, 'app-21.jar'],
  ['7z2602-x64.exe', onTag('v1.0.0'), '7z2602-x64.exe'],
])('the held packages settle the name of %s (%#)', (file, build, name) => {
  const held = '7z-x64.exe ide-compiler-3.2.2.exe app.zip app-docs.zip esp.bin esp8266.bin app.jar'.split(' ')
  expect(packageNameOf(file, build, held)).toBe(name)
})

test('any name and any facts give a name that is not empty', () => {
  const unit = fc.constantFrom(...'v019.-_+~ /\\([*$a日', 'rc', '1.2.3', 'abc1234', 'pr-7', '.deb', '.whl', '.x.rpm')
  const text = fc.string({ unit, minLength: 1, maxLength: 40 })
  const fact = fc.option(text, { freq: 2 })
  const build = fc.record({ tag: fact, version: fact, branch: fact, commit: fact, pullRequest: fc.option(fc.nat(20)) })
  const holds = (file, facts) => expect(packageNameOf(file, facts, ['a'])).not.toBe('')
  fc.assert(fc.property(text, build, holds), { seed: 1, numRuns: 300 })
})

test.each([
  ['app-2602-x64.zip', 'app-2602-arm64.zip app-x64.zip', 'app-x64.zip'],
  ['app-x64-2.zip', 'app-x86.zip app-x64.zip', 'app-x64.zip'],
  ['shop-harbor.tgz', 'docs.zip shop.tgz', 'shop.tgz'],
  ['app.zip', '', null],
])('the nearest to %s of "%s" is %s', (name, held, nearest) => {
  expect(nearestName(name, held.split(' ').filter(Boolean))).toBe(nearest)
})
