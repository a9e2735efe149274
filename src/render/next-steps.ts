import type { Result } from '../core/model/result.js'

/** The ways out of the verdict `fail` that apply to this result. Our own words, with `backticks` around names. */
export function nextSteps({ verdict, artifacts }: Result): string[] {
  if (verdict !== 'fail') return []
  const topics = new Set(artifacts.flatMap(({ blocks }) => blocks.map(({ topic }) => topic)))
  const blocking = artifacts.flatMap(({ findings }) => findings.filter((finding) => finding.blocking))
  const waivable = blocking.filter(({ assessment }) => assessment !== 'malware')
  const onlyOld = waivable.length > 0 && waivable.every(({ state, waiver }) => state === 'existing' && waiver === null)
  return [
    topics.has('malware') &&
      'Do not ship or run what holds the malware. A false alarm can be waived only by `sha256`, which is in the result file.',
    waivable.length > 0 &&
      'Fix what blocks, or accept it for a time: add a waiver with a `reason` and an `expires` date to the policy file.',
    onlyOld &&
      `These findings are ${waivable.some(({ inheritedFrom }) => inheritedFrom) ? 'on the base branch' : 'in the baseline'} too. To block only on what a change brings in, set \`only-new\`.`,
    topics.has('diff') && 'The full report shows which changes failed the diff check.',
    topics.has('repro') && 'The full report shows where the two builds differ.',
    (topics.has('service') || (blocking.length === 0 && !topics.has('diff') && !topics.has('repro'))) &&
      'The full report shows what the service objects to.',
  ].filter((step) => typeof step === 'string')
}
