// `npm run demo`. It needs no install, so it imports only Node's own modules and dist/.
import { parseArguments, USAGE, UsageError } from './arguments.js'
import { ownStory } from './own-story.js'
import { play } from './play.js'
import { sampleStory } from './sample-story.js'

// A reader such as `head` may stop listening, and the story still has to end and clean up.
process.stdout.on('error', () => undefined)

try {
  // npm runs scripts in the package's folder, and keeps the caller's in INIT_CWD.
  const { help, artifact, report } = parseArguments(process.argv.slice(2), process.env.INIT_CWD ?? process.cwd())
  if (help) console.log(USAGE)
  else process.exitCode = (await play(artifact ? ownStory(artifact, report) : sampleStory())) ? 0 : 1
} catch (error) {
  if (!(error instanceof UsageError)) throw error
  console.error(`${error.message}\n\n${USAGE}`)
  process.exitCode = 2
}
