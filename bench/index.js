// `npm run bench [-- NAME...]` prints the table in docs/performance.md. It needs openssl, curl, git and zip.
import { availableParallelism, cpus } from 'node:os'
import { affected } from './affected.js'
import { busy } from './busy.js'
import { growth } from './growth.js'
import { locks } from './locks.js'
import { monitor } from './monitor.js'
import { bundle, components, copies, waivers } from './scale.js'
import { reports, start, upload } from './throughput.js'
import { verify } from './verify.js'
import { forty, lag, polling, twelve } from './waiting.js'

const BENCHMARKS = {
  ...{ lag, twelve, forty, polling, busy, upload, reports, start, verify, monitor, affected },
  ...{ locks, components, waivers, bundle, copies, growth },
}
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS)
if (names.some((name) => !Object.hasOwn(BENCHMARKS, name))) {
  console.error(`The benchmarks are ${Object.keys(BENCHMARKS).join(', ')}.`)
  process.exit(2)
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`)
console.log('| Work | Measured | Target | Baseline |\n| --- | --- | --- | --- |')
for (const name of names) {
  for await (const { work, measured, target, baseline, met } of BENCHMARKS[name]()) {
    console.log(`| ${work} | ${measured}${met ? '' : ' (**missed**)'} | ${target} | ${baseline} |`)
    if (!met) process.exitCode = 1
  }
}
