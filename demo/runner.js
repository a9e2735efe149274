import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { ACTION } from './bundles.js'

/** Stands in for GitHub's runner: starts the built action in a workspace, against the emulator alone. */
export class Runner {
  #runs = 0

  constructor(emulator, folder) {
    this.emulator = emulator
    this.folder = folder
    this.workspace = join(folder, 'workspace')
    mkdirSync(this.workspace)
  }

  checkOut(files) {
    for (const [name, content] of Object.entries(files)) {
      const path = join(this.workspace, name)
      mkdirSync(dirname(path), { recursive: true })
      writeFileSync(path, content)
    }
  }

  /** Calls `onLine` with each line of the log. */
  async run(event, inputs, onLine) {
    const [eventFile, outputFile] = ['event.json', 'outputs'].map((name) => join(this.folder, name))
    const repository = { id: 1, default_branch: 'main', private: true }
    writeFileSync(eventFile, JSON.stringify({ repository, ...event.payload }))
    writeFileSync(outputFile, '')
    const child = spawn(process.execPath, [ACTION], {
      cwd: this.workspace,
      env: { ...this.#variables(event, inputs), GITHUB_EVENT_PATH: eventFile, GITHUB_OUTPUT: outputFile },
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    createInterface({ input: child.stdout }).on('line', onLine)
    const [exitCode] = await once(child, 'close')
    return { exitCode, verdict: /^verdict<<.*\r?\n(\w+)/m.exec(readFileSync(outputFile, 'utf8'))?.[1] ?? 'error' }
  }

  /** Little is inherited, so that the user's own tokens, proxy and GitHub settings play no part. */
  #variables(event, inputs) {
    const { portalUrl, token, organization, group, githubToken, githubUrl, githubServerUrl, repository } = this.emulator
    const given = { 'portal-url': portalUrl, token, organization, group, 'github-token': githubToken, ...inputs }
    return {
      ...Object.fromEntries(Object.entries(given).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      PATH: process.env.PATH,
      SystemRoot: process.env.SystemRoot,
      RUNNER_TEMP: this.folder,
      GITHUB_API_URL: githubUrl,
      GITHUB_SERVER_URL: githubServerUrl,
      GITHUB_REPOSITORY: repository,
      GITHUB_WORKSPACE: this.workspace,
      GITHUB_EVENT_NAME: event.name,
      GITHUB_REF: event.ref,
      GITHUB_SHA: event.sha,
      GITHUB_WORKFLOW: 'Demo',
      GITHUB_JOB: 'gate',
      GITHUB_RUN_ID: `${++this.#runs}`,
    }
  }
}
