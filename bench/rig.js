// What every measurement needs: the emulator over TLS, a workspace, and a way to run and time a process.
import { execFileSync, spawn } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'

const DIST = resolve(import.meta.dirname, '..', process.env.DIST ?? 'dist')
export const emulation = await import(pathToFileURL(join(DIST, 'emulator', 'index.js')).href)

const root = mkdtempSync(join(tmpdir(), 'artifact-gate-bench-'))
process.on('exit', () => rmSync(root, { recursive: true, force: true }))
process.on('SIGINT', () => process.exit(130))

const [keyFile, certificate] = [join(root, 'key.pem'), join(root, 'cert.pem')]
const subject = ['-subj', '/CN=127.0.0.1', '-addext', 'subjectAltName=IP:127.0.0.1']
const files = ['-keyout', keyFile, '-out', certificate]
execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-days', '2', ...subject, ...files], {
  stdio: 'pipe',
})

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]
export const seconds = (ms) => `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 1)} s`
export const megabytes = (bytes) => `${Math.round(bytes / 1e6)} MB`

/** Runs these in turn, three times, and gives each one's run of middle length. */
export async function middleRun(...works) {
  const runs = works.map(() => [])
  for (let round = 0; round < 3; round++) for (const [index, work] of works.entries()) runs[index].push(await work())
  return runs.map((each) => each.sort((a, b) => a.ms - b.ms)[1])
}

export async function withRig({ simulated = false, ...options }, measure) {
  const folder = mkdtempSync(join(root, 'rig-'))
  const [workspace, clockFile, peakFile] = ['workspace', 'clock', 'peak'].map((name) => join(folder, name))
  mkdirSync(join(workspace, '.github'), { recursive: true })
  const now = () => Date.now() + (simulated && existsSync(clockFile) ? Number(readFileSync(clockFile, 'utf8')) : 0)
  const tls = { key: readFileSync(keyFile), cert: readFileSync(certificate) }
  const emulator = await emulation.startEmulator({ tls, now, ...options })

  async function run(command, args, env = {}, exitCode = 0) {
    const [startedAt, realStart] = [now(), Date.now()]
    const base = { PATH: process.env.PATH, NODE_EXTRA_CA_CERTS: certificate, INPUT_TOKEN: emulator.token }
    const child = spawn(command, args, { cwd: workspace, env: { ...base, ...env }, stdio: ['ignore', 'pipe', 'pipe'] })
    let output = ''
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text))
    const code = await new Promise((done, fail) => child.on('close', done).on('error', fail))
    const endedAt = now()
    if (exitCode !== null && code !== exitCode)
      throw new Error(`${command} exited with ${code}:\n${output.slice(-3000)}`)
    return { startedAt, endedAt, ms: endedAt - startedAt, busyMs: Date.now() - realStart, output, code }
  }

  async function node(args, env, exitCode) {
    const probe = ['--import', new URL('probe.js', import.meta.url).href]
    const probing = { PEAK_FILE: peakFile, ...(simulated && { CLOCK_FILE: clockFile }) }
    const timed = await run(process.execPath, [...probe, ...args], { ...probing, ...env }, exitCode)
    return { ...timed, peak: Number(readFileSync(peakFile, 'utf8')) }
  }

  function actionEnvironment(inputs) {
    const { portalUrl, organization, group, githubToken } = emulator
    const all = { 'portal-url': portalUrl, organization, group, 'github-token': githubToken, timeout: '2h', ...inputs }
    return {
      ...Object.fromEntries(Object.entries(all).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, `${value}`])),
      GITHUB_API_URL: emulator.githubUrl,
      GITHUB_REPOSITORY: emulator.repository,
      GITHUB_EVENT_NAME: 'push',
      GITHUB_REF: 'refs/tags/v2.0.0',
      GITHUB_SHA: emulation.commitSha('v2.0.0'),
      GITHUB_STEP_SUMMARY: join(folder, 'summary'),
      RUNNER_TEMP: folder,
    }
  }

  const bundle = join(DIST, 'action', 'index.js')
  try {
    return await measure({
      emulator,
      certificate,
      workspace,
      run,
      node,
      action: (inputs, exitCode) => node([bundle], actionEnvironment(inputs), exitCode),
      /** A run for a pull request, which the emulator then knows. Its exit code is not checked. */
      pullRequestAction(number, inputs) {
        const [head, base] = [emulation.commitSha(`pr-${number}`), emulation.commitSha('main')]
        emulator.github.addPull({ number })
        const pull = { number, head: { sha: head }, base: { sha: base, ref: 'main' } }
        const eventFile = join(folder, `pull-${number}.json`)
        writeFileSync(eventFile, JSON.stringify({ repository: { default_branch: 'main' }, pull_request: pull }))
        const event = {
          GITHUB_EVENT_NAME: 'pull_request',
          GITHUB_EVENT_PATH: eventFile,
          GITHUB_REF: `refs/pull/${number}/merge`,
        }
        return run(process.execPath, [bundle], { ...actionEnvironment(inputs), ...event }, null)
      },
      unprobedAction: (inputs, exitCode) => run(process.execPath, [bundle], actionEnvironment(inputs), exitCode),
      /** With a size, the file is sparse. */
      file(name, size) {
        writeFileSync(join(workspace, name), name)
        if (size) truncateSync(join(workspace, name), size)
        return name
      },
      api: `${emulator.portalUrl}/api/public/v1`,
      versionPath: (name) => `${emulator.organization}/${emulator.group}/pkg:rl/app/${name}@v2.0.0`,
    })
  } finally {
    await emulator.close()
    rmSync(folder, { recursive: true, force: true })
  }
}
