// Many runs on one token, in a package that has room for only some of them.
import { setTimeout as sleep } from 'node:timers/promises'
import { seconds, withRig } from './rig.js'

const APP = { project: 'app', package: 'app.tgz' }
const RELEASES = ['v1.0.0', 'v1.1.0', 'v1.2.0', 'v1.3.0']
const toService = ({ requests }) => requests.filter(({ origin }) => origin === 'service')

function withReleases(measure) {
  return withRig({ analysisMs: 5000 }, (rig) => {
    rig.emulator.github.addTags(...RELEASES)
    for (const version of RELEASES) rig.emulator.portal.seed({ ...APP, version, released: true })
    return measure(rig, { artifacts: rig.file(APP.package), timeout: '6m' })
  })
}

async function crowd({ emulator, pullRequestAction, unprobedAction }, inputs) {
  const pulls = Array.from({ length: 24 }, (_, index) => pullRequestAction(index + 1, inputs))
  const runs = await Promise.all([sleep(20_000).then(() => unprobedAction(inputs, null)), ...pulls])
  const held = emulator.portal.versions(APP.project, APP.package).map(({ version }) => version)
  const passed = runs.filter(({ code }) => code === 0).length
  const [release, slowest] = [runs[0].ms, Math.max(...runs.map(({ ms }) => ms))]
  const refused = toService(emulator).filter(({ status }) => status === 429).length
  const lost = [...RELEASES, 'v2.0.0'].filter((version) => !held.includes(version)).length
  return {
    work: '24 pull requests and a release, with room for 12',
    measured: `${passed} pass, release ${seconds(release)}, slowest ${seconds(slowest)}, ${refused} answers of 429, ${lost} releases lost`,
    target: '25, 90 s, 300 s, under 100, none',
    baseline: '',
    met: passed === 25 && release <= 90_000 && slowest <= 300_000 && refused < 100 && lost === 0,
  }
}

async function alone({ emulator, pullRequestAction }, inputs) {
  for (let number = 1; number <= 12; number++)
    emulator.portal.seed({ ...APP, version: `pr-${number}`, ageMs: -3_600_000 })
  // The last seconds of a run are kept for publishing, so this one waits for a minute.
  await pullRequestAction(13, { ...inputs, timeout: '71s' })
  const { length } = toService(emulator)
  return {
    work: 'Requests in the first minute of a wait for room',
    measured: `${length}`,
    target: '30',
    baseline: '300 by the limit',
    met: length <= 30,
  }
}

export async function* busy() {
  yield withReleases(crowd)
  yield withReleases(alone)
}
