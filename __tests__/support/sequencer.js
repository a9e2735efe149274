import Sequencer from '@jest/test-sequencer'

const isEndToEnd = ({ path }) => /[\\/]e2e[\\/]/.test(path)

/** Without earlier timings Jest starts the largest files first, so a short file of slow tests would run last, alone. */
export default class EndToEndFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => isEndToEnd(b) - isEndToEnd(a))
  }
}
