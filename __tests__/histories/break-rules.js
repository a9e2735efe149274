// `npm run histories:break [WORD]`: breaks one rule at a time in a scratch copy, and says whether the histories notice.
import { execFile } from 'node:child_process'
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { availableParallelism, tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import pLimit from 'p-limit'
import { BREAKS } from './breaks.js'

const root = fileURLToPath(new URL('../..', import.meta.url))
const scratch = mkdtempSync(join(tmpdir(), 'artifact-gate-breaks-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))
symlinkSync(join(root, 'node_modules'), join(scratch, 'node_modules'), 'junction')

/** Null when every history holds, and else the failure. */
const play = (cwd) =>
  new Promise((resolve) => execFile(process.execPath, ['__tests__/histories/index.js'], { cwd }, resolve))

/** Only the oracle's word counts. A run that fails in another way may only have crashed. */
async function tryBreak({ file, from, to }) {
  const source = readFileSync(join(root, 'src', file), 'utf8')
  const broken = source.replace(from, to)
  if (broken === source) return 'NOT APPLIED: the source has changed'
  const copy = mkdtempSync(join(scratch, 'copy-'))
  for (const path of ['src', '__tests__/histories', '__tests__/support', 'scripts', 'package.json'])
    cpSync(join(root, path), join(copy, path), { recursive: true })
  writeFileSync(join(copy, 'src', file), broken)
  const failure = await play(copy)
  const [, name, invariant] = /History (\S+) breaks the invariant "(.+?)"/.exec(failure?.message ?? '') ?? []
  return name ? `caught by "${invariant}" in history ${name}` : failure ? 'NOT CAUGHT by the oracle' : 'NOT CAUGHT'
}

const failure = await play(root)
if (failure) throw new Error('The histories fail with no rule broken.', { cause: failure })

console.log('| Broken rule | Outcome |\n| --- | --- |')
const chosen = BREAKS.filter(({ rule }) => rule.includes(process.argv[2] ?? ''))
await pLimit(availableParallelism()).map(chosen, async (each) => {
  const outcome = await tryBreak(each)
  console.log(`| ${each.rule} | ${outcome} |`)
  if (outcome.startsWith('NOT')) process.exitCode = 1
})
