import { describe } from '@jest/globals'
import { testPlaces } from '../../support/repository.js'
import { GO } from './projects.js'

describe('Go', () => {
  testPlaces(GO, [
    ['one requirement, in lower case', 'pkg:golang/github.com/burntsushi/toml@v1.2.0', 'single'],
    ['a version without its v', 'pkg:golang/github.com/go-chi/chi/v5@5.0.7', 'chi 5'],
    ['another major version', 'pkg:golang/github.com/go-chi/chi@v4.1.2%2Bincompatible', 'chi'],
    ['go.mod wins over go.sum', 'pkg:golang/golang.org/x/net@v0.0.0-20210405180319-a5a99cb37ef4', 'net'],
    ['another pseudo-version', 'pkg:golang/golang.org/x/net@v0.0.0-20220101000000-0123456789ab', null],
    ['a replacement', 'pkg:golang/gopkg.in/yaml.v2@v2.2.8', 'replacement'],
    ['only in go.sum', 'pkg:golang/golang.org/x/text@v0.3.6', 'text'],
    ['considered but not built', 'pkg:golang/golang.org/x/text@v0.3.0', null],
    ['a comment', 'pkg:golang/github.com/gorilla/mux@v1.8.0', null],
    ['an exclusion', 'pkg:golang/golang.org/x/crypto@v0.1.0', null],
  ])
})
