import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { ROOT } from './bundles.js'
import type { Workflow } from './workflow.js'

/** Runs npm offline, with none of the user's settings or tokens. `home` takes its cache. */
export async function npm(args: string[], { cwd, home, env }: { cwd: string; home: string; env?: object }) {
  const { PATH, PATHEXT, SystemRoot, ComSpec, TEMP, npm_execpath: script } = process.env
  const settings = { npm_config_offline: 'true', npm_config_audit: 'false', npm_config_update_notifier: 'false' }
  const folders = { HOME: home, USERPROFILE: home, npm_config_cache: join(home, 'cache') }
  // On Windows `npm` is a batch file, which cannot be spawned without a shell.
  const [command, ...lead] = script ? [process.execPath, script] : ['npm']
  const child = spawn(command, [...lead, ...args], {
    cwd,
    env: { PATH, PATHEXT, SystemRoot, ComSpec, TEMP, ...settings, ...folders, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  return { code, stdout, stderr }
}

export const homeOf = (workspace: string) => join(workspace, '..', 'home')

async function npmOrThrow(args: string[], workspace: string) {
  const { code, stdout, stderr } = await npm(args, { cwd: workspace, home: homeOf(workspace) })
  if (code !== 0) throw new Error(`npm ${args.join(' ')} exited with ${code}:\n${stderr}`)
  return stdout
}

/** Packs this repository into the workspace's `packed` folder, and returns the file's path. */
export async function packRepository(workspace: string) {
  const folder = join(workspace, 'packed')
  mkdirSync(folder)
  return join(folder, (await npmOrThrow(['pack', ROOT, '--pack-destination', folder], workspace)).trim())
}

/** Installs artifact-gate into the workspace from `source`, and returns its command, set up for the emulator. */
export async function installCli({ workspace, emulator }: Workflow, source: string, ...flags: string[]) {
  writeFileSync(join(workspace, 'package.json'), '{ "private": true }')
  await npmOrThrow(['install', ...flags, source], workspace)
  const env = {
    ARTIFACT_GATE_PORTAL_URL: emulator.portalUrl,
    ARTIFACT_GATE_ORGANIZATION: emulator.organization,
    ARTIFACT_GATE_GROUP: emulator.group,
    RLPORTAL_ACCESS_TOKEN: emulator.token,
    GITHUB_API_URL: emulator.githubUrl,
  }
  return (...args: string[]) =>
    npm(['exec', '--no', '--', 'artifact-gate', ...args], { cwd: workspace, home: homeOf(workspace), env })
}
