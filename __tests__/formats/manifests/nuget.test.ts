import { describe } from '@jest/globals'
import { testPlaces } from '../../support/repository.js'
import { NUGET } from './projects.js'

describe('NuGet', () => {
  testPlaces(NUGET, [
    ['attributes on two lines, in other letter case', 'pkg:nuget/newtonsoft.json@12.0.1', 'json'],
    ['a version with four parts', 'pkg:nuget/Newtonsoft.Json@12.0.1.0', 'json'],
    ['another version', 'pkg:nuget/Newtonsoft.Json@13.0.1', null],
    ['the project wins over the lock file', 'pkg:nuget/Npgsql@6.0.3', 'element'],
    ['a central version from a property', 'pkg:nuget/Serilog@2.10.0', 'central'],
    ['not the central version', 'pkg:nuget/Serilog@3.0.0', null],
    ['its entry, not its mention', 'pkg:nuget/System.Text.Json@6.0.0', 'transitive'],
    ['packages.config', 'pkg:nuget/jQuery@1.10.2', 'config'],
    ['a comment', 'pkg:nuget/log4net@2.0.8', null],
    ['a removal', 'pkg:nuget/NLog@4.0.0', null],
  ])
})
