import { dependsOnHeld, newPackageWarning, packagesOf } from '../../../src/core/versions/naming.js'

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
  [['docs.tar', 'store.zip'], ['shop.zip'], expect.stringContaining('set `package: store.zip`')],
  [['shop.tgz', 'store.zip'], ['shop.zip', 'shop.tgz'], expect.stringContaining('`store.zip = dist/shop.zip`')],
])('a new name beside %j, in a run of %j', (held, ofThisRun, warning) => {
  expect(newPackageWarning({ project: 'app', package: 'shop.zip' }, 'dist/shop.zip', held, ofThisRun)).toEqual(warning)
})
