import { spawn } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startEmulator, type EmulatorOptions } from '../../src/emulator/index.js'
import { CLI } from './bundles.js'

export const VIEWER = { RLPORTAL_ACCESS_TOKEN: 'rls3c-viewer-token' }
export const WEB = { project: 'shop', package: 'web' }

type Environment = Record<string, string | undefined>
export type Bench = Awaited<ReturnType<typeof openBench>>

/** Splits at spaces, except between single quotes. */
export function words(line: string) {
  return (line.match(/'[^']*'|\S+/g) ?? []).map((word) => word.replace(/^'(.*)'$/s, '$1'))
}

/** An emulator that holds shop/web@1.0.0, an empty folder, and the built CLI set up to reach only that emulator. */
async function openBench(options: EmulatorOptions) {
  const emulator = await startEmulator({ tokens: { [VIEWER.RLPORTAL_ACCESS_TOKEN]: 'viewer' }, ...options })
  emulator.portal.seed({ ...WEB, version: '1.0.0', file: 'web.tgz', content: 'first build' })
  const folder = mkdtempSync(join(tmpdir(), 'artifact-gate-cli-'))

  function start(line: string, overrides: Environment = {}) {
    const env: Environment = {
      SystemRoot: process.env.SystemRoot,
      GITHUB_API_URL: emulator.githubUrl,
      ARTIFACT_GATE_PORTAL_URL: emulator.portalUrl,
      ARTIFACT_GATE_ORGANIZATION: emulator.organization,
      ARTIFACT_GATE_GROUP: emulator.group,
      ARTIFACT_GATE_TIMEOUT: '60s',
      RLPORTAL_ACCESS_TOKEN: emulator.token,
      // A Community credential alone would select the real host.
      ARTIFACT_GATE_COMMUNITY_URL: overrides.ARTIFACT_GATE_COMMUNITY_PASSWORD
        ? emulator.intelligenceUrl
        : overrides.ARTIFACT_GATE_COMMUNITY_TOKEN && emulator.communityUrl,
      ...overrides,
    }
    const child = spawn(process.execPath, [CLI, ...words(line)], {
      cwd: folder,
      env,
      stdio: ['ignore', 'pipe', 'pipe'],
    })
    const printed = { stdout: '', stderr: '' }
    for (const name of ['stdout', 'stderr'] as const)
      child[name].setEncoding('utf8').on('data', (text) => (printed[name] += text))
    const finished = new Promise<number | null>((resolve) => child.on('close', resolve)).then((code) => {
      const secrets = Object.entries(env).flatMap(([name, value]) =>
        /TOKEN|PASSWORD/.test(name) && value ? [value] : [],
      )
      for (const secret of [...secrets, ...emulator.storage.links.map((link) => link.signature), 'rlcli-']) {
        expect(printed.stdout + printed.stderr).not.toContain(secret)
      }
      expect(printed.stderr).not.toContain('Unexpected failure')
      return { code, ...printed }
    })
    return { child, finished }
  }

  return {
    emulator,
    folder,
    start,
    /** Every run is also checked for secrets and stack traces. */
    run: (line: string, env?: Environment) => start(line, env).finished,
    async json(line: string, env?: Environment) {
      const { code, stdout, stderr } = await start(`${line} --json`, env).finished
      expect({ code, stderr }).toMatchObject({ code: 0 })
      return JSON.parse(stdout)
    },
    versions: () => emulator.portal.versions(WEB.project, WEB.package),
    writes: () => emulator.requests.filter(({ method }) => method !== 'GET'),
    write: (name: string, content: string | Buffer) => writeFileSync(join(folder, name), content),
    read: (name: string) => readFileSync(join(folder, name), 'utf8'),
    files: () => readdirSync(folder).sort(),
  }
}

export async function onBench(use: (bench: Bench) => Promise<void>, options: EmulatorOptions = {}) {
  const bench = await openBench(options)
  try {
    await use(bench)
  } finally {
    await bench.emulator.close()
    rmSync(bench.folder, { recursive: true, force: true })
  }
}

/** Matches the result of a run that printed nothing but an error. */
export function refusal(message: string | RegExp) {
  const stderr = typeof message === 'string' ? expect.stringContaining(message) : expect.stringMatching(message)
  return { code: 2, stdout: '', stderr }
}
