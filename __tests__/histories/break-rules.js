// `npm run histories:break [WORD]`: breaks one rule at a time in a scratch copy, and says whether the model test notices.
import { spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { BREAKS } from './breaks.js'

const root = fileURLToPath(new URL('../..', import.meta.url))
const scratch = mkdtempSync(join(tmpdir(), 'artifact-gate-breaks-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))
for (const path of ['src', '__tests__/histories', '__tests__/support', 'scripts', 'package.json'])
  cpSync(join(root, path), join(scratch, path), { recursive: true })
symlinkSync(join(root, 'node_modules'), join(scratch, 'node_modules'), 'junction')

const play = () => spawnSync(process.execPath, ['__tests__/histories/index.js'], { cwd: scratch, encoding: 'utf8' })

/** Only the oracle's word counts. A test that fails in another way may only have crashed. */
function tryBreak({ file, from, to }) {
  const path = join(scratch, 'src', file)
  const source = readFileSync(path, 'utf8')
  const broken = source.replace(from, to)
  if (broken === source) return 'NOT APPLIED: the source has changed'
  writeFileSync(path, broken)
  const { status, stderr } = play()
  writeFileSync(path, source)
  const [, name, invariant] = /History (\d+) breaks the invariant "(.+?)"/.exec(stderr) ?? []
  return name ? `caught by "${invariant}" in history ${name}` : status === 0 ? 'NOT CAUGHT' : 'NOT CAUGHT by the oracle'
}

const unbroken = play()
if (unbroken.status !== 0) throw new Error(`The test fails with no rule broken.\n${unbroken.stderr}`)

console.log('| Broken rule | Outcome |\n| --- | --- |')
for (const each of BREAKS.filter(({ rule }) => rule.includes(process.argv[2] ?? ''))) {
  const outcome = tryBreak(each)
  console.log(`| ${each.rule} | ${outcome} |`)
  if (outcome.startsWith('NOT')) process.exitCode = 1
}
