import { createHash } from 'node:crypto'
import { VIEWER, WEB, type Bench } from './cli-operations.js'

export interface Walk {
  /** The arguments after the operation's name. */
  args: string | ((bench: Bench) => Promise<string>)
  /** In the readable output. */
  shows: RegExp
  /** Checks the `--json` output, and what the operation left behind. */
  check(json, bench: Bench): void
  /** Other arguments or another environment, with which it is refused after a request. */
  refused: { args?: string; env?: Record<string, string>; says: string }
}

export const PROFILE = {
  'rl-profile': { schema: 1, configuration: { policy: { overrides: { SQ12345: { enabled: false } } } } },
}
export const LODASH_SHA256 = createHash('sha256').update('lodash').digest('hex')

/** What every walk starts from, besides shop/web@1.0.0. */
export function furnish({ emulator, write }: Bench) {
  emulator.portal.seed({ ...WEB, version: '1.1.0', approval: 'Approved', repro: {}, engine: { version: '0.1.0' } })
  emulator.portal.addUser({ userName: 'ada@example.com', givenName: 'Ada', familyName: 'Lovelace' })
  emulator.community.seed(
    { purl: 'pkg:npm/lodash@4.17.20', sha256: LODASH_SHA256, advisories: [{ id: 'CVE-2021-23337' }] },
    'pkg:npm/lodash@4.17.21',
  )
  write('web.tgz', 'second build')
  write('profile.json', JSON.stringify(PROFILE))
}

const has = (expected) => (json) => expect(json).toMatchObject(expected)
const projects = ({ emulator }: Bench) => emulator.portal.store.projects
const ada = ({ emulator }: Bench) => emulator.portal.users.find(({ userName }) => userName === 'ada@example.com')

const AS_VIEWER = { env: VIEWER, says: 'may not do this (403)' }
const NOT_ADMIN = { env: VIEWER, says: 'Organization Administrator.' }
const BAD_TOKEN = { env: { RLPORTAL_ACCESS_TOKEN: 'rls3c-revoked' }, says: '(401)' }
const missing = (args: string) => ({ args, says: '(404)' })

export const WALKS: Record<string, Walk> = {
  'group list': { args: '', shows: /^NAME .*\nPlatform /, check: has([{ name: 'Platform' }]), refused: BAD_TOKEN },

  'project list': {
    args: '',
    shows: /^shop /m,
    check: has([{ name: 'shop' }]),
    refused: { args: '--group Nobody', says: 'does not know the organization or group' },
  },
  'project show': {
    args: 'shop',
    shows: /Packages: +1/,
    check: has({ packages: [{ name: 'web' }] }),
    refused: missing('gone'),
  },
  'project create': {
    args: "'Café 100%' --description Coffee",
    shows: /Created the project Café 100%/,
    check: (_, bench) => expect(projects(bench)[1]).toMatchObject({ name: 'Café 100%', description: 'Coffee' }),
    refused: { args: 'shop', says: '(409)' },
  },
  'project edit': {
    args: 'shop --name store --description Renamed',
    shows: /Edited the project store/,
    check: (_, bench) => expect(projects(bench)).toMatchObject([{ name: 'store', description: 'Renamed' }]),
    refused: AS_VIEWER,
  },
  'project delete': {
    args: 'shop --yes',
    shows: /Deleted the project shop .* 1 package\./,
    check: (_, bench) => expect(projects(bench)).toEqual([]),
    refused: missing('gone --yes'),
  },

  'package list': { args: 'shop', shows: /^web /m, check: has([{ name: 'web' }]), refused: missing('gone') },
  'package show': {
    args: 'shop/web',
    shows: /Newest: +1\.1\.0/,
    check: has({ name: 'web' }),
    refused: missing('shop/gone'),
  },
  'package create': {
    args: 'shop/api --description Backend',
    shows: /Created the package shop\/api/,
    check: (_, bench) => expect(projects(bench)[0].packages[1]).toMatchObject({ name: 'api', description: 'Backend' }),
    refused: { args: 'shop/web', says: '(409)' },
  },
  'package edit': {
    args: "shop/web --name site --description '' --overview-file web.tgz",
    shows: /Edited the package shop\/site/,
    check: (_, bench) =>
      expect(projects(bench)[0].packages).toMatchObject([
        { name: 'site', description: null, overview: 'second build' },
      ]),
    refused: { args: 'shop/web --automatic-sync true', says: '(400)' },
  },
  'package delete': {
    args: 'shop/web -y',
    shows: /Deleted the package shop\/web .* 2 versions\./,
    check: (_, bench) => expect(projects(bench)).toMatchObject([{ name: 'shop', packages: [] }]),
    refused: AS_VIEWER,
  },

  'version upload': {
    args: 'shop/web@2.0.0 web.tgz --diff-with 1.0.0 --license mit --platform linux',
    shows: /Uploaded web\.tgz as shop\/web@2\.0\.0/,
    check: (_, { versions }) =>
      expect(versions()[2]).toMatchObject({
        file: 'web.tgz',
        size: 12,
        diffWith: '1.0.0',
        metadata: { license: 'MIT License', platform: 'Linux' },
      }),
    refused: { args: 'shop/web@1.0.0 web.tgz', says: '(409)' },
  },
  'version import': {
    args: 'shop/web@1.0.0 pkg:npm/web@1.0.0 --replace --max-size 1MB',
    shows: /fetching pkg:npm\/web@1\.0\.0/,
    check: (_, { versions }) =>
      expect(versions()).toContainEqual(
        expect.objectContaining({ version: '1.0.0', importedFrom: 'pkg:npm/web@1.0.0' }),
      ),
    refused: { args: 'shop/web@2.0.0 pkg:npm/web@2.0.0 --max-size 1', says: 'too large' },
  },
  'version list': {
    args: 'shop/web',
    shows: /^1\.1\.0 .*\n1\.0\.0 /m,
    check: has([{ version: '1.1.0' }, { version: '1.0.0' }]),
    refused: missing('shop/gone'),
  },
  'version show': {
    args: 'shop/web@1.1.0',
    shows: /Approval: +Approved/,
    check: has({ approval_status: 'Approved', is_released: false }),
    refused: missing('shop/web@9'),
  },
  'version status': {
    args: 'shop/web@1.1.0 --repro',
    shows: /Analysis: +DONE/,
    check: has({ analysis: { status: 'DONE' } }),
    refused: { args: 'shop/web@1.0.0 --repro', says: 'reproducible' },
  },
  'version checks': {
    args: 'shop/web@1.0.0',
    shows: /Verdict: +pass[^]*malware +pass/,
    check: has({ analysis: { report: { info: { summary: { scan_status: 'pass' } } } } }),
    refused: missing('shop/web@9'),
  },
  'version edit': {
    args: 'shop/web@1.0.0 --released true --product Shop',
    shows: /Edited shop\/web@1\.0\.0/,
    check: (_, { versions }) => expect(versions()[0]).toMatchObject({ released: true, metadata: { product: 'Shop' } }),
    refused: AS_VIEWER,
  },
  'version delete': {
    args: 'shop/web@1.0.0 --yes',
    shows: /Deleted shop\/web@1\.0\.0/,
    check: (_, { versions }) => expect(versions()).toMatchObject([{ version: '1.1.0' }]),
    refused: missing('shop/web@9 --yes'),
  },
  'version rescan': {
    args: 'shop/web@1.1.0',
    shows: /Started a rescan/,
    check: has({ started: true }),
    refused: missing('shop/web@9'),
  },
  'version approve': {
    args: 'shop/web@1.0.0 --reason Reviewed',
    shows: /is now approved/,
    check: (_, { versions }) =>
      expect(versions()[0]).toMatchObject({ approval: 'Approved', approvalReason: 'Reviewed' }),
    refused: AS_VIEWER,
  },
  'version reject': {
    args: 'shop/web@1.0.0 --reason Leaks',
    shows: /is now rejected/,
    check: (_, { versions }) => expect(versions()[0].approval).toBe('ApprovalRejected'),
    refused: { args: 'shop/web@1.1.0 --reason Leaks', says: 'the only move is `revoke`' },
  },
  'version revoke': {
    args: 'shop/web@1.1.0 --reason Withdrawn',
    shows: /is now revoked/,
    check: (_, { versions }) => expect(versions()[1].approval).toBe('ApprovalRevoked'),
    refused: missing('shop/web@9 --reason Withdrawn'),
  },
  'version report': {
    args: 'shop/web@1.0.0 cyclonedx',
    shows: /Saved report\.cyclonedx\.json/,
    check: ({ file }, { read }) => expect(JSON.parse(read(file)).bomFormat).toBe('CycloneDX'),
    refused: missing('shop/web@1.0.0 rl-diff'),
  },
  'version archive': {
    args: 'shop/web@1.0.0 --output out/web.zip',
    shows: /Saved out\/web\.zip/,
    check: ({ file }, { read }) => expect(read(file)).toMatch(/^PK/),
    refused: missing('shop/web@9'),
  },
  'version download': {
    args: 'shop/web@1.0.0 --output web.tgz',
    shows: /Saved web\.tgz, SHA-256 [\da-f]{64}/,
    check: (_, { read }) => expect(read('web.tgz')).toBe('first build'),
    refused: AS_VIEWER,
  },

  usage: {
    args: '--scope organization',
    shows: /Portal analysis: +0 B of 1 TiB[^]*Platform[^]*site key/,
    check: has({ groups_usage: [{ name: 'Platform' }], cli_usage: { site_keys: [{ deleted: false }] } }),
    refused: { args: '--group Nobody', says: 'does not know the organization or group' },
  },

  'profile export': {
    args: '--output saved.json',
    shows: /Saved the profile of the group Platform/,
    check: (_, { read }) => expect(JSON.parse(read('saved.json'))['rl-profile'].name).toBe('Platform'),
    refused: BAD_TOKEN,
  },
  'profile import': {
    args: 'profile.json --scope organization',
    shows: /Merged profile\.json into the profile of the organization Acme/,
    check: (_, { emulator }) =>
      expect(emulator.portal.profiles.organization.policy).toMatchObject({
        rl_scan_level: 5,
        overrides: { SQ12345: { enabled: false } },
      }),
    refused: AS_VIEWER,
  },

  'user list': {
    args: '',
    shows: /^ada@example\.com +Ada Lovelace +yes/m,
    check: (json) => expect(json).toHaveLength(2),
    refused: NOT_ADMIN,
  },
  'user search': {
    args: `'userName eq "ada@example.com"'`,
    shows: /^EMAIL .*\nada@example\.com .*\n$/,
    check: has([{ userName: 'ada@example.com' }]),
    refused: { args: 'nonsense', says: '(400)' },
  },
  'user show': {
    args: async (bench) => ada(bench).id,
    shows: /Name: +Ada Lovelace/,
    check: has({ userName: 'ada@example.com' }),
    refused: { args: '3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b', says: 'no such user (404)' },
  },
  'user create': {
    args: 'grace@example.com --given-name Grace --inactive',
    shows: /User: +grace@example\.com/,
    check: ({ id }, { emulator }) =>
      expect(emulator.portal.users[2]).toMatchObject({ id, givenName: 'Grace', active: false }),
    refused: { args: 'ada@example.com', says: '(409)' },
  },
  'user edit': {
    args: 'ADA@example.com --family-name King',
    shows: /Name: +Ada King/,
    check: (_, bench) => expect(ada(bench)).toMatchObject({ givenName: 'Ada', familyName: 'King', active: true }),
    refused: { args: 'nobody@example.com --active true', says: 'no user nobody@example.com' },
  },
  'user replace': {
    args: 'ada@example.com --given-name Augusta --family-name King --active false',
    shows: /Name: +Augusta King/,
    check: (_, bench) => expect(ada(bench)).toMatchObject({ givenName: 'Augusta', familyName: 'King', active: false }),
    refused: NOT_ADMIN,
  },
  'user deactivate': {
    args: 'ada@example.com',
    shows: /Active: +no/,
    check: (_, bench) => expect(ada(bench)).toMatchObject({ givenName: 'Ada', active: false }),
    refused: NOT_ADMIN,
  },
  'user delete': {
    args: 'ada@example.com --yes',
    shows: /Deleted the user ada@example\.com/,
    check: (_, { emulator }) =>
      expect(emulator.portal.users.map(({ familyName }) => familyName)).toEqual(['Administrator']),
    refused: NOT_ADMIN,
  },

  'audit export': {
    args: '--since 7d --filter action=package.created,package.deleted --name week',
    shows: /cef +DONE .* week\.cef\nndjson +DONE .* week\.ndjson/,
    check({ files }, { read }) {
      expect(read(files.cef)).toMatch(/^CEF:0\|/)
      expect(JSON.parse(read(files.ndjson))).toMatchObject({ action: 'package.created', package_name: 'web' })
    },
    refused: AS_VIEWER,
  },
  'audit status': {
    args: async ({ json }) => (await json('audit export --since 1d --format cef --start-only')).id,
    shows: /ndjson +NOT_SELECTED/,
    check: (json) =>
      expect(json).toMatchObject({
        cef_status: expect.stringMatching(/DONE|IN_PROGRESS/),
        ndjson_status: 'NOT_SELECTED',
      }),
    refused: missing('3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b'),
  },

  'community search': {
    args: `pkg:npm/lodash@4.17.21 ${LODASH_SHA256} pkg:npm/nowhere@1.0.0`,
    shows: /lodash +4\.17\.21 .*pass[^]*lodash +4\.17\.20 .*fail[^]*nowhere@1\.0\.0 +unknown/,
    check: has([
      { packages: [{ versions: [{ version: '4.17.21' }] }], error: null },
      { query: LODASH_SHA256, packages: [{ versions: [{ version: '4.17.20' }] }] },
      { packages: [], error: { code: 404 } },
    ]),
    refused: { env: { ARTIFACT_GATE_COMMUNITY_TOKEN: 'rlcmm-revoked' }, says: 'update `community-token`' },
  },
  'community package': {
    args: 'pkg:npm/lodash --pattern 4.17.* --limit 1 --offset 1',
    shows: /Latest: +4\.17\.21[^]*^4\.17\.20 /m,
    check: has({ total_versions: 2, versions: [{ version: '4.17.20' }] }),
    refused: missing('pkg:npm/nowhere'),
  },
  'community version': {
    args: 'pkg:npm/lodash@4.17.20',
    shows: /vulnerabilities +fail[^]*CVE-2021-23337 +9\.8/,
    check: has({ metadata: { vulnerabilities: { 'CVE-2021-23337': {} } } }),
    refused: { args: 'pkg:npm/lodash@4.17.20 --artifact a.tgz', says: '(400)' },
  },
  'community account': {
    args: '',
    shows: /api_requests +0 +100,000/,
    check: has({ entitlements: { api_requests: { used: 0 } } }),
    refused: BAD_TOKEN,
  },
}
