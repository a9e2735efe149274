import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { UsageError } from './arguments.js'
import { pushToPullRequest } from './events.js'

function readReport(path) {
  let document
  try {
    document = JSON.parse(readFileSync(path, 'utf8').replace(/^\uFEFF/, ''))
  } catch (error) {
    // A parser's message quotes the file, which can hold keys.
    throw new UsageError(`The report ${path} ${error instanceof SyntaxError ? 'is not JSON' : 'is too large to read'}.`)
  }
  if (!document?.report?.metadata?.assessments || !document.report.info?.file) {
    throw new UsageError(`The report ${path} is not an rl-json report. Those are usually named report.rl.json.`)
  }
  return document
}

export const ownStory = (artifact, report) => ({
  introduction: `They come from ${basename(report)}, whatever ${basename(artifact)} holds.`,
  scenes: [
    {
      title: `Pull request 7 builds ${basename(artifact)}`,
      files: {},
      inputs: { artifacts: artifact },
      outcome: { report: readReport(report) },
      event: (github) => pushToPullRequest(github, 7, 'Your change'),
      verdicts: ['pass', 'fail'],
    },
  ],
})
