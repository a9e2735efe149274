import { isDeepStrictEqual } from 'node:util'
import { IMPORT_PASSWORD, IMPORT_SIGNATURE } from './scenarios.js'
import type { StepRecord, Trial } from './trial.js'

export interface Comparison {
  trial: Trial
  /** The same scenario without faults. */
  clean: Trial
  hasOneFault: boolean
}

/** For writing the result and leaving. */
const EXIT_MARGIN_MS = 2000

const when = (isBroken: unknown, message: string) => (isBroken ? [message] : [])
const repeated = (names: string[]) => names.filter((name, index) => names.indexOf(name) !== index)
const eachStep = ({ trial, clean }: Comparison, check: (step: StepRecord, expected: StepRecord) => string[]) =>
  trial.steps.flatMap((step, index) => check(step, clean.steps[index]))

/** What a user would see of a step, without ids and times. */
function effectsOf({ outputs, result, after }: StepRecord) {
  return {
    baseline: outputs.baseline,
    findings: result.artifacts.map(({ findings }) => findings.length),
    reports: result.artifacts.flatMap(({ reports }) => reports),
    versions: after.versions
      .map(({ name, sha256, reproSha256, released, approval }) =>
        [name, sha256, reproSha256, released, approval].join(),
      )
      .sort(),
    comments: after.comments.length,
    checkRuns: after.checkRuns.map(({ conclusion, annotations }) => [conclusion, annotations.length]),
    hasSarif: after.hasSarif,
    assets: after.assets.map(({ name }) => name).sort(),
  }
}

function isWhole(name: string, content: Buffer, clean: Trial): boolean {
  if (name.endsWith('.csv')) return clean.files.some((file) => file.content.equals(content))
  if (name.endsWith('.pdf')) return content.includes('%%EOF')
  if (name.endsWith('-safe')) return content.subarray(-22).includes('PK\x05\x06')
  try {
    return /\.(json|sarif)$/.test(name) && typeof JSON.parse(content.toString()) === 'object'
  } catch {
    return false
  }
}

/** The saved files and the release's assets. An asset that was being replaced keeps its passing name. */
function keptFiles({ files, steps }: Trial) {
  const assets = steps.flatMap(({ after }) => after.assets)
  return [
    ...files,
    ...assets.map(({ name, content = [] }) => ({
      name: name.replace(/\.(old|new)$/, ''),
      content: Buffer.from(content),
    })),
  ]
}

/** Each gives what is broken, in words. */
export const INVARIANTS: Record<string, (comparison: Comparison) => string[]> = {
  verdict: (comparison) =>
    eachStep(comparison, ({ verdict, code, error, after }, expected) => [
      ...when(
        verdict !== expected.verdict && (comparison.hasOneFault || verdict !== 'error'),
        `${verdict} instead of ${expected.verdict}. ${error}`,
      ),
      ...when(code !== (['pass', 'submitted'].includes(verdict) ? 0 : 1), `exit code ${code} for ${verdict}`),
      ...when(
        verdict !== 'pass' && after.checkRuns.at(-1)?.conclusion === 'success',
        `a successful check run for ${verdict}`,
      ),
      ...after.versions
        .filter(({ released, approval }) => released || approval === 'Approved')
        .filter(({ name }) => !expected.after.versions.some((held) => held.name === name && held.released))
        .map(({ name }) => `${name} was promoted`),
    ]),

  'same effects': (comparison) =>
    eachStep(comparison, (step, expected) => {
      if (!comparison.hasOneFault || step.verdict !== expected.verdict) return []
      const wanted: Record<string, unknown> = effectsOf(expected)
      return Object.entries(effectsOf(step))
        .filter(([name, value]) => !isDeepStrictEqual(value, wanted[name]))
        .map(([name, value]) => `${name}: ${JSON.stringify(value)} instead of ${JSON.stringify(wanted[name])}`)
    }),

  'nothing twice': (comparison) =>
    eachStep(comparison, ({ after, attachments }, expected) => [
      ...when(after.spentBytes > expected.after.spentBytes, 'bytes were analysed twice'),
      ...when(after.comments.length > 1, `${after.comments.length} comments`),
      ...when(after.checkRuns.length > expected.after.checkRuns.length, `${after.checkRuns.length} check runs`),
      ...after.checkRuns.flatMap(({ annotations }) =>
        when(repeated(annotations.map((each) => JSON.stringify(each))).length > 0, 'repeated annotations'),
      ),
      ...repeated(attachments).map((name) => `${name} was attached twice`),
    ]),

  'nothing lost': ({ trial, clean }) =>
    trial.steps.flatMap(({ after }, index) => {
      const before = trial.steps[index - 1]?.after ?? trial.before
      const holds = (state: typeof after, { name, sha256 }: (typeof after.versions)[number]) =>
        state.versions.some((held) => held.name === name && held.sha256 === sha256)
      return [
        ...before.versions
          .filter((version) => holds(clean.steps[index].after, version) && !holds(after, version))
          .map(({ name }) => `${name} was deleted or replaced`),
        ...before.assets
          .filter(({ name }) => !after.assets.some((asset) => asset.name.startsWith(name)))
          .map(({ name }) => `the asset ${name} is gone`),
      ]
    }),

  'whole files': ({ trial, clean }) =>
    keptFiles(trial).flatMap(({ name, content }) => when(!isWhole(name, content, clean), `${name} is partial`)),

  'no leak': ({ trial }) => {
    const { token, githubToken, communityToken } = trial.addresses
    const secrets = [token, githubToken, communityToken, IMPORT_PASSWORD, IMPORT_SIGNATURE, ...trial.signatures]
    const texts = [
      ...keptFiles(trial).map(({ content }) => content.toString()),
      ...trial.steps.map(({ log, summary, outputs, after }) =>
        JSON.stringify([log, summary, outputs, after.comments, after.checkRuns]),
      ),
    ]
    const own = { service: [token, communityToken], github: [githubToken], storage: [] as string[] }
    return [
      ...when(trial.refusal, `${trial.refusal}`),
      ...secrets.filter((secret) => texts.some((text) => text.includes(secret))).map((secret) => `${secret} is shown`),
      ...trial.requests
        .filter(
          ({ origin, headers: { authorization } }) =>
            authorization && !own[origin].includes(authorization.replace(/^(Bearer|token) /, '')),
        )
        .map(({ place }) => `another host's token went to ${place}`),
    ]
  },

  deadline: ({ trial }) =>
    trial.steps.flatMap(({ overrunMs }) =>
      when(overrunMs > EXIT_MARGIN_MS, `ended ${overrunMs} ms after its deadline`),
    ),
}
