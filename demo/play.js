import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startEmulator } from './bundles.js'
import { printComment, printLabel, printLogLine, printTitle, printVerdict } from './print.js'
import { Runner } from './runner.js'

const NOTICE = `This runs the built action against an emulator of the Portal and GitHub, on 127.0.0.1.
The emulator analyses nothing: the findings are replayed.`

/** Plays a story's scenes in turn, and returns whether each ended with a verdict that it expects. */
export async function play({ introduction, scenes }) {
  const emulator = await startEmulator({ analysisMs: 0 })
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'artifact-gate-demo-')))
  try {
    const runner = new Runner(emulator, folder)
    console.log(`${NOTICE}\n${introduction}`)
    for (const scene of scenes) {
      if (!(await playScene(scene, emulator, runner))) return false
    }
    console.log('\nThe findings above were replayed, not found. examples/ has the workflows for a real Portal.')
    return true
  } finally {
    await emulator.close()
    rmSync(folder, { recursive: true, force: true })
  }
}

async function playScene({ title, files, inputs, outcome, event, verdicts }, { portal, github }, runner) {
  printTitle(title)
  portal.replay({}, outcome)
  runner.checkOut(files)
  const hadComment = github.comments.length > 0

  printLabel('The log:')
  const step = await runner.run(event(github), inputs, printLogLine)
  for (const { body } of github.comments) {
    printLabel(hadComment ? 'The same comment, updated in place:' : 'The comment on the pull request, as Markdown:')
    printComment(body)
  }
  printVerdict(step)

  const isExpected = verdicts.includes(step.verdict)
  if (!isExpected) console.error(`The demo stops here: it expected the verdict ${verdicts.join(' or ')}.`)
  return isExpected
}
