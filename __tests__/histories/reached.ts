// The states that make a history worth playing. A test that reaches none of them would pass whatever the product did.
import type { Run } from './generator.js'
import { blockingFlaws, deleted, earlierReleases, find, isRelease, rightBaseline } from './oracle.js'
import type { Answer, State } from './oracle.js'

/** One run, or the half of a slow one, with the package before and after it. */
export interface Moment {
  run: Run
  /** Null while it is waiting for its analysis. */
  answer: Answer | null
  before: State
  after: State
}

const lostRelease = ({ before, after }: Moment) => deleted(before, after).some(({ version }) => isRelease(version))
const lifts = ({ run, answer, before }: Moment) =>
  blockingFlaws(run.build, before).filter((id) => answer?.lifted.includes(id))

export const STATES: Record<string, (moment: Moment) => unknown> = {
  'a pass': ({ answer }) => answer?.verdict === 'pass',
  'a fail': ({ answer }) => answer?.verdict === 'fail',
  'an error': ({ answer }) => answer?.verdict === 'error',
  'a lift by `only-new`': (moment) => lifts(moment).length > 0,
  'a lift by the base branch alone': (moment) =>
    lifts(moment).some((id) => !find(moment.before, moment.answer?.baseline ?? null)?.build.flaws[id]),
  'a lift by a waiver': ({ answer, before }) => answer?.lifted.some((id) => before.waivers[id] >= 0),
  'an old finding under an expired waiver': ({ run, before }) =>
    Object.keys(run.build.flaws).some(
      (id) => before.waivers[id] < 0 && find(before, rightBaseline(run.version, before))?.build.flaws[id],
    ),
  'malware that the baseline has too': ({ run, before }) =>
    run.build.hasMalware && find(before, rightBaseline(run.version, before))?.build.hasMalware,
  'malware that only the diff shows': ({ run, after }) => find(after, run.version)?.diffShowsImplant,
  'a baseline that is passed over': ({ run, answer, before }) =>
    answer?.baseline && answer.baseline !== earlierReleases(run.version, before)[0]?.version,
  'a release that is deleted': lostRelease,
  'a release that is deleted while another run is in progress': (moment) =>
    lostRelease(moment) &&
    moment.before.held.some(({ state, version }) => state === 'running' && version !== moment.run.version),
  'a preview that is deleted': ({ before, after }) => deleted(before, after).some(({ version }) => !isRelease(version)),
  'a full package': ({ run, before }) => before.held.length >= 16 && !find(before, run.version),
  'a version that is replaced': ({ run, before, after }) =>
    ![undefined, run.build].includes(find(before, run.version)?.build) && find(after, run.version)?.build === run.build,
  'a replacement that is refused': ({ run, after }) =>
    ![undefined, run.build].includes(find(after, run.version)?.build),
}
