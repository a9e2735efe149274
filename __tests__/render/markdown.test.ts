import { expect, test } from '@jest/globals'
import { COMMENT_BYTES } from '../../src/render/limits.js'
import { renderMarkdown } from '../../src/render/markdown.js'
import { component, finding, resultWith, vulnerability } from '../support/results.js'
import { linksOf } from './markup.js'

const pageOf = (findings) => renderMarkdown(resultWith(findings), COMMENT_BYTES)
const blocker = (id, name, state = 'new') => vulnerability(id, component(name), { blocking: true, state })

test('one advisory in two packages is counted both ways', () => {
  expect(pageOf([blocker('CVE-1', 'a'), blocker('CVE-1', 'b')])).toContain('2 blocking findings from 1 advisory')
})

test('a package with a new and an old advisory says which is which', () => {
  const page = pageOf([blocker('CVE-1', 'a', 'existing'), blocker('CVE-2', 'a')])
  expect(page).toMatch(/CVE-2[^<]*\*\*new\*\*<br>.*CVE-1[^<]*existing/)
})

test('a package with a fixable and an unfixable advisory says which advice is for which', () => {
  const page = pageOf([blocker('CVE-1', 'a'), { ...blocker('CVE-2', 'a'), advice: 'Replace it.' }])
  expect(page).toMatch(/For `CVE-1`: Update the package[^<]*<br>💡 For `CVE-2`: Replace it/)
})

test.each([
  [{ file: 'a b/pom.xml', line: 7 }, 'a%20b/pom.xml#L7'],
  [{ file: 'README.md', line: 7 }, 'README.md?plain=1#L7'],
  [{ file: 'logo.png', line: null }, 'logo.png'],
])('%j links to %s at the commit', (location, path) => {
  const { repositoryUrl, commit } = resultWith([]).run
  expect(linksOf(pageOf([finding({ location })]))).toContain(`${repositoryUrl}/blob/${commit}/${path}`)
})
