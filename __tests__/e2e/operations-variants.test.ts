import { once } from 'node:events'
import { furnish, PROFILE } from '../support/cli-operations-table.js'
import { onBench, refusal } from '../support/cli-operations.js'
import { HAS_SIGNALS } from '../support/signals.js'

describe('versions', () => {
  test('--repro deletes that build alone, and nothing where there is none', () =>
    onBench(async (bench) => {
      furnish(bench)
      await bench.json('version delete shop/web@1.1.0 --repro --yes')
      expect(await bench.run('version delete shop/web@1.0.0 --repro --yes')).toEqual(refusal('reproducible'))
      expect(bench.versions()).toMatchObject([{ version: '1.0.0' }, { version: '1.1.0', reproSha256: null }])
    }))

  test('a full package takes an upload only with --force', () =>
    onBench(
      async ({ run, json, write, versions }) => {
        write('my büild.tgz', 'second build')
        expect(await run("version upload shop/web@2 'my büild.tgz'")).toEqual(refusal('no room'))
        await json("version upload shop/web@2 'my büild.tgz' --force")
        expect(versions()).toMatchObject([{ version: '2', file: 'my büild.tgz' }])
      },
      { versionCap: 1 },
    ))

  test('an approval that is there already changes nothing', () =>
    onBench(async (bench) => {
      furnish(bench)
      expect(await bench.json('version approve shop/web@1.1.0 --reason Again')).toMatchObject({ changed: false })
      expect(bench.writes()).toEqual([])
    }))

  test('another purl type reaches the routes and the file names', () =>
    onBench(
      async ({ json }) => {
        expect(await json('version report shop/web@1.0.0 xx-json --purl-type xx')).toMatchObject({
          file: 'report.xx.json',
        })
      },
      { purlType: 'xx' },
    ))
})

describe('profiles', () => {
  const text = JSON.stringify(PROFILE, null, 2).replace('"enabled"', '"note": "é", "enabled"').replaceAll('\n', '\r\n')

  test.each([
    ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('a file in %s with CRLF is merged', (_, bytes) =>
    onBench(async ({ json, write, writes, emulator }) => {
      write('profile.json', bytes)
      await json('profile import profile.json')
      expect(emulator.portal.profiles.group.policy).toMatchObject({
        min_catalogue: 6,
        overrides: { SQ12345: { note: 'é' } },
      })
      expect(writes()).toMatchObject([{ query: { replace: 'false' } }])
    }),
  )

  test('--replace discards the rest, and an export gives the same back', () =>
    onBench(async (bench) => {
      furnish(bench)
      await bench.json('profile import profile.json --replace')
      const { stdout } = await bench.run('profile export')
      expect(JSON.parse(stdout)['rl-profile'].configuration).toEqual(PROFILE['rl-profile'].configuration)
    }))

  test.each([
    ['', 'not JSON'],
    ['{"rl-profile": {', 'not JSON'],
    ['{"name": "some-package"}', 'not a profile'],
  ])('%j is never sent', (content, message) =>
    onBench(async ({ run, write, emulator }) => {
      write('profile.json', content)
      expect(await run('profile import profile.json --replace')).toEqual(refusal(message))
      expect(emulator.requests).toEqual([])
    }),
  )
})

describe('users', () => {
  const answerWith = (emulator, body, times = 1) => emulator.faults.add({ kind: 'status', status: 200, body, times })

  test('list and search go through pages that are shorter than asked', () =>
    onBench(async ({ json, emulator }) => {
      for (let count = 0; count < 60; count++) emulator.portal.addUser({ userName: `user${count}@team.test` })
      emulator.portal.largestUserPage = 7
      expect(await json('user list')).toHaveLength(61)
      expect(await json(`user search 'userName sw "user"'`)).toHaveLength(60)
    }))

  test('the older spellings are read', () =>
    onBench(async ({ json, emulator }) => {
      answerWith(emulator, { totalResults: 1, resources: [{ userName: 'a@b.test', emails: { value: 'a@b.test' } }] })
      expect(await json('user list')).toEqual([{ userName: 'a@b.test', emails: [{ value: 'a@b.test' }] }])
    }))

  test('a page that repeats is an error, not a short list', () =>
    onBench(async ({ run, emulator }) => {
      answerWith(emulator, { totalResults: 3, Resources: [{ userName: 'a@b.test' }] }, Infinity)
      expect(await run('user list')).toEqual(refusal('stop after 1 of 3'))
    }))

  test('a Portal that ignores the filter cannot have someone else deleted', () =>
    onBench(async ({ run, emulator, writes }) => {
      answerWith(emulator, { totalResults: 1, Resources: [emulator.portal.addUser({ userName: 'other@b.test' })] })
      expect(await run('user delete ada@b.test --yes')).toEqual(refusal('no user ada@b.test'))
      expect(writes()).toEqual([])
    }))

  test('a 403 means that single sign-on is off', () =>
    onBench(async ({ run, emulator }) => {
      emulator.portal.singleSignOn = false
      expect(await run('user list')).toEqual(refusal('Single sign-on is off'))
    }))
})

describe('audit exports', () => {
  test('one started earlier is collected later, through an expired link, though its log is empty', () =>
    onBench(async ({ json, read, emulator }) => {
      emulator.portal.auditExport = { ms: 1000 }
      const { id } = await json(
        'audit export --since 365d --format ndjson --filter action=package.deleted --start-only',
      )
      emulator.faults.add({ kind: 'expired-link', match: { origin: 'storage' } })
      const { files } = await json(`audit status ${id} --output-dir logs`)
      expect(Object.keys(files)).toEqual(['ndjson'])
      expect(read(files.ndjson)).toBe('')
    }))

  test('a log that is cut off under a length that fits is fetched again, and never saved', () =>
    onBench(async ({ json, run, read, emulator, files }) => {
      await json('project create documentation')
      const cutOff = { kind: 'cut-off', cleanly: true, match: { origin: 'storage' } } as const
      const command = 'audit export --since 1d --format ndjson --filter action=project.created'
      emulator.faults.add({ ...cutOff, times: Infinity })
      expect(await run(`${command} --timeout 3s`)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining('cut off'),
      })
      expect(files()).toEqual([])

      emulator.faults.clear()
      emulator.faults.add(cutOff)
      expect(read((await json(command)).files.ndjson)).toMatch(/"documentation".*\}\n$/)
    }))

  test.each([
    ['its status', { operation: 'audit-export-status' }],
    ['its link', { origin: 'storage' }],
  ] as const)('waits when %s answers 202', (_, match) =>
    onBench(async ({ json, read, emulator }) => {
      emulator.faults.add({ kind: 'status', status: 202, body: { message: 'In progress' }, match })
      const { files } = await json('audit export --since 1d --format ndjson --filter action=project.created')
      expect(JSON.parse(read(files.ndjson))).toMatchObject({ project_name: 'shop' })
    }),
  )

  test('a log in plain text is saved only when it comes at one size twice', () =>
    onBench(async ({ json, read, emulator, files }) => {
      const line = '{"action":"package.created"}\n'
      const answer = { kind: 'status', status: 200, match: { origin: 'storage' } } as const
      emulator.faults.add({ ...answer, body: line })
      emulator.faults.add({ ...answer, body: line + line, times: 2 })
      await json('audit export --since 1d --format ndjson --name log')
      expect([files(), read('log.ndjson')]).toEqual([['log.ndjson'], line + line])
    }))

  test('one that fails exits 2', () =>
    onBench(async ({ run, emulator, files }) => {
      emulator.portal.auditExport = { fails: true }
      expect(await run('audit export --since 1d')).toMatchObject({
        code: 2,
        stderr: expect.stringContaining('cef or ndjson'),
      })
      expect(files()).toEqual([])
    }))
})

describe('the Community catalogue', () => {
  const TIERS = {
    free: (emulator) => ({ ARTIFACT_GATE_COMMUNITY_TOKEN: emulator.communityToken }),
    intelligence: (emulator) => ({
      ARTIFACT_GATE_COMMUNITY_USER: emulator.communityUser,
      ARTIFACT_GATE_COMMUNITY_PASSWORD: emulator.communityPassword,
    }),
  }

  test.each(Object.entries(TIERS))(
    'the %s tier needs no Portal, and is read in its older spellings',
    (_, credentials) =>
      onBench(async ({ json, emulator }) => {
        const env = { ...credentials(emulator), ARTIFACT_GATE_PORTAL_URL: '', RLPORTAL_ACCESS_TOKEN: '' }
        Object.assign(emulator.community, { omitWrapper: true, metadataBesideReport: true })
        emulator.community.seed('pkg:npm/%40acme/ui@1.0.0%2Bx', 'pkg:npm/%40acme/ui@2.0.0')

        const report = await json('community version pkg:npm/@acme/ui@1.0.0+x', env)
        expect(report.metadata.assessments.malware.status).toBe('pass')
        expect(emulator.requests[0].path).toMatch(/\/report\/version\/pkg:npm\/@acme\/ui@1\.0\.0%2Bx$/)
        const found = await json('community search pkg:npm/@acme/ui --range >=2.0.0', env)
        expect(found).toMatchObject([{ packages: [{ versions: [{ version: '2.0.0' }] }] }])
      }),
  )

  test('a search that is too large is split, and each package is asked for once', () =>
    onBench(async ({ json, emulator }) => {
      const purls = Array.from({ length: 12 }, (_, index) => `pkg:npm/p${index}@1.0.0`)
      emulator.community.seed(...purls)
      emulator.community.batchSizes.portal = 5
      const results = await json(`community search ${purls.join(' ')} ${purls[0]}`)
      expect(results.map(({ packages }) => packages[0].identity.package)).toEqual(purls.map((_, index) => `p${index}`))
      expect(emulator.community.quota.used).toBe(12)
    }))

  test('a search that fails for one item shows the others, and exits 2', () =>
    onBench(async ({ run, emulator }) => {
      emulator.community.seed('pkg:npm/good@1.0.0', { purl: 'pkg:npm/bad@1.0.0', error: 500 })
      const result = await run('community search pkg:npm/good pkg:npm/bad')
      expect(result).toMatchObject({ code: 2, stdout: expect.stringMatching(/good .*pass[^]*bad +error/) })
    }))

  test('a package that is not analysed yet has no verdict', () =>
    onBench(async ({ run, emulator }) => {
      emulator.community.seed({ purl: 'pkg:npm/new@1.0.0', pending: true })
      expect((await run('community version pkg:npm/new')).stdout).toMatch(/Status: +no verdict/)
    }))

  test('a 429 that does not clear is not waited for to the end', () =>
    onBench(async ({ run, emulator }) => {
      emulator.faults.add({ kind: 'status', status: 429, retryAfter: 0, times: Infinity })
      expect(await run('community account')).toEqual(refusal('monthly quota may be used up'))
      expect(emulator.requests).toHaveLength(4)
    }))
})

describe('the emulator command', () => {
  test('serves until it is stopped', () =>
    onBench(async ({ start, json }) => {
      const { child, finished } = start('emulator --json', { RLPORTAL_ACCESS_TOKEN: '' })
      try {
        const [line] = await Promise.race([once(child.stdout, 'data'), finished.then(({ stderr }) => [stderr])])
        const { portalUrl, token } = JSON.parse(line)
        expect(
          await json('project list', { ARTIFACT_GATE_PORTAL_URL: portalUrl, RLPORTAL_ACCESS_TOKEN: token }),
        ).toEqual([])
      } finally {
        child.kill('SIGTERM')
      }
      expect(await finished).toMatchObject({ code: HAS_SIGNALS ? 0 : null, stderr: '' })
    }))

  test('explains a port that is taken, and a report that is missing', () =>
    onBench(async ({ run, emulator }) => {
      expect(await run(`emulator --port ${new URL(emulator.portalUrl).port}`)).toEqual(refusal('another --port'))
      expect(await run('emulator --report missing.json')).toEqual(refusal('missing.json'))
    }))
})
