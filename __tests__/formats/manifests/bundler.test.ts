import { describe } from '@jest/globals'
import { testPlaces } from '../../support/repository.js'
import { BUNDLER } from './projects.js'

describe('Bundler', () => {
  testPlaces(BUNDLER, [
    ['the Gemfile wins over the lock file', 'pkg:gem/rails@6.1.3.1', 'rails'],
    ['beyond the range', 'pkg:gem/rails@6.2.0', null],
    ['an option is no range', 'pkg:gem/puma@5.2.2', 'puma'],
    ['a gemspec', 'pkg:gem/faraday@1.4.0', 'gemspec'],
    ['its entry, not its mention', 'pkg:gem/rack@2.2.3', 'rack'],
    ['a platform', 'pkg:gem/nokogiri@1.11.1?platform=x86_64-linux', 'nokogiri'],
    ['a comment', 'pkg:gem/devise@4.0.0', null],
    ['a block comment', 'pkg:gem/sinatra@2.0.0', null],
  ])
})
