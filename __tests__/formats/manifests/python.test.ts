import { describe } from '@jest/globals'
import { testPlaces } from '../../support/repository.js'
import { PIP, POETRY, UV } from './projects.js'

describe('pip', () => {
  testPlaces(PIP, [
    ['extras and a marker, before the development file', 'pkg:pypi/requests@2.25.0', 'requests'],
    ['a range, in other letter case', 'pkg:pypi/pyyaml@5.3.1', 'yaml'],
    ['beyond the range', 'pkg:pypi/pyyaml@5.4', null],
    ['other punctuation', 'pkg:pypi/zope-interface@5.0', 'zope'],
    ['one of two versions', 'pkg:pypi/numpy@1.26.0', 'numpy'],
    ['the input wins over the compiled file', 'pkg:pypi/flask@2.0.1', 'flask'],
    ['only in the compiled file', 'pkg:pypi/Jinja2@3.0.1', 'jinja'],
    ['a comment', 'pkg:pypi/urllib3@1.26.4', null],
    ['an extra', 'pkg:pypi/socks@1.0', null],
  ])
})

describe('Poetry', () => {
  testPlaces(POETRY, [
    ['the manifest wins over the lock file', 'pkg:pypi/django@3.2.4', 'django'],
    ['a table', 'pkg:pypi/celery@5.1.2', 'celery'],
    ['a group', 'pkg:pypi/pytest@7.0.0', 'pytest'],
    ['its entry, not its mention', 'pkg:pypi/sqlparse@0.4.1', 'sqlparse'],
    ['text in a string', 'pkg:pypi/pillow@8.0.0', null],
    ['the interpreter', 'pkg:pypi/python@3.10.1', null],
  ])
})

describe('uv', () => {
  testPlaces(UV, [
    ['the manifest wins over the lock file', 'pkg:pypi/httpx@0.23.0', 'httpx'],
    ['no range', 'pkg:pypi/typing-extensions@4.0.0', 'typing'],
    ['a group', 'pkg:pypi/pytest@7.1.0', 'pytest'],
    ['its entry, not a keyword or a mention', 'pkg:pypi/idna@3.4', 'idna'],
    ['a comment', 'pkg:pypi/pillow@8.0.0', null],
    ['the build system', 'pkg:pypi/setuptools@65.0.0', null],
  ])
})
