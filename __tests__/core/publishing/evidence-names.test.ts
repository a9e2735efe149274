import { assetName, evidenceNames } from '../../../src/core/publishing/evidence-names.js'

const ref = (name, project = 'app', version = '1') => ({ project, package: name, version })

test('a plain name is kept', () => {
  expect(evidenceNames([ref('app.tgz'), ref('lib_x64.zip')])).toEqual(['app.tgz', 'lib_x64.zip'])
  expect(assetName(null, 'app.tgz', '1.0+5', 'result.json')).toBe('app.tgz-1.0+5.result.json')
  expect(assetName('web', 'app.tgz', 'v1', 'result.json')).toBe('web--app.tgz-v1.result.json')
})

test.each([
  [ref('App'), ref('app')],
  [ref('my app'), ref('my-app')],
  [ref('設定'), ref('説明')],
  [ref('app'), ref('app', 'other')],
  [ref('app'), ref('app', 'app', '2')],
])('%j and %j get safe names that differ', (...refs) => {
  const [first, second] = evidenceNames(refs).map((name) => name.toLowerCase())
  expect(first).not.toBe(second)
  expect(`${first} ${second}`).toMatch(/^\w[\w.-]* \w[\w.-]*$/)
})

test('the longest names fit a file system and still differ', () => {
  const long = 'x'.repeat(199)
  const [name] = evidenceNames([ref(long)])
  const [first, second] = ['1', '2'].map((end) => assetName(long, name, long + end, 'report.cyclonedx.json.new'))
  expect(first).not.toBe(second)
  expect(first.length).toBeLessThanOrEqual(255)
})
