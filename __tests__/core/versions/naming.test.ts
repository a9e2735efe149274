import { dependsOnHeld, newPackageWarning, packagesOf, rivalPackagesOf } from '../../../src/core/versions/naming.js'

const onTag = (tag) => ({ tag, version: tag, pullRequest: null, branch: null, commit: null })
const subject = (fileName, template = '{name}') => ({ template, fileName, folder: 'linux' })

test.each([
  ['by the rules in a new project', ['app-2.2.0-harbor.zip'], '2.2.0-harbor', [], ['app.zip']],
  [
    'as the project holds it',
    ['app-2.2.0-harbor.zip'],
    '2.2.0-harbor',
    ['app.zip', 'app-harbor.zip'],
    ['app-harbor.zip'],
  ],
  [
    'as before where only that keeps them apart',
    ['fw-1.2.3-nrf-52832.hex', 'fw-1.2.3-nrf-52840.hex', 'fw-1.2.3-r0.apk'],
    '1.2.3',
    [],
    ['fw-nrf-52832.hex', 'fw-nrf-52840.hex', 'fw.apk'],
  ],
  ['after a held revision', ['app-1.2.3-r1.apk'], '1.2.3', ['app-r0.apk'], ['app-r0.apk']],
  [
    'apart from a revision in the same run',
    ['app-1.2.3-r0.apk', 'app-1.2.3-r1.apk'],
    '1.2.3',
    ['app-r0.apk'],
    ['app-r0.apk', 'app-r1.apk'],
  ],
  [
    'after no held sibling',
    ['a-1.2.3-1.el9.noarch.rpm', 'lib2-1.2.3-r0.apk'],
    '1.2.3',
    ['a.el8.noarch.rpm', 'lib1-r0.apk'],
    ['a-el9.noarch.rpm', 'lib2.apk'],
  ],
  ['siblings apart', ['app-1.2.3-8.jar', 'app-1.2.3-17.jar'], '1.2.3', ['app.jar'], ['app-8.jar', 'app-17.jar']],
])('files are named %s', (_, files, tag, held, names) => {
  expect(
    packagesOf(
      files.map((file) => subject(file)),
      () => onTag(tag),
      held,
    ),
  ).toEqual(names)
})

test('a template is filled in, also to find what the project holds', () => {
  const preview = { ...onTag(null), version: 'pr-7', pullRequest: 7 }
  expect(packagesOf([subject('7z2602.exe', '{dir}-{name}')], () => preview, ['linux-7z.exe'])).toEqual(['linux-7z.exe'])
})

test.each([
  ['app-1.2.3.zip', '{name}', false],
  ['app-1.2.3-8.jar', '{name}', true],
  ['app-1.2.3-8.jar', 'app', false],
])('%s as %s depends on what the project holds: %s', (file, template, depends) => {
  expect(dependsOnHeld(subject(file, template), onTag('1.2.3'))).toBe(depends)
})

test.each([
  [[], ['shop.zip'], null],
  [['shop.zip'], ['shop.zip'], null],
  [['shop.tgz'], ['shop.zip', 'shop.tgz'], expect.stringMatching(/has no baseline\.$/)],
  [['docs.tar', 'store.zip'], ['shop.zip'], expect.stringContaining('set `package: store.zip`')],
  [['shop.tgz', 'store.zip'], ['shop.zip', 'shop.tgz'], expect.stringContaining('`store.zip = dist/shop.zip`')],
])('a new name beside %j, in a run of %j', (held, ofThisRun, warning) => {
  expect(newPackageWarning({ project: 'app', package: 'shop.zip' }, 'dist/shop.zip', held, ofThisRun)).toEqual(warning)
})

test.each([
  ['app-main.zip', 'app.zip app-main.zip', 'app-main.zip'],
  ['app-0.0.0-use.local.zip', 'app.zip app-use.local.zip', 'app-use.local.zip'],
  ['app-main.zip', 'app-main.zip', null],
  ['app-main.zip', 'app.zip', null],
  ['app-1.2.3.zip', 'app.zip', null],
])('on main, %s beside "%s" could leave %s for app.zip', (file, held, earlier) => {
  const build = { ...onTag(null), version: 'branch-main', branch: 'main' }
  expect(rivalPackagesOf(subject(file), build, held.split(' '))).toEqual(earlier && { earlier, current: 'app.zip' })
})
