import type { Result } from '../../core/model/result.js'
import { isOwn, isTaken, qualifierOf, type Identity } from '../../core/publishing/identity.js'
import type { CheckRun, Forge } from '../../ports/forge.js'
import { renderCheckAnnotations } from '../../render/annotations.js'
import { clip } from '../../render/escape.js'
import { CHECK_SUMMARY_BYTES } from '../../render/limits.js'
import { renderMarkdown } from '../../render/markdown.js'
import { renderHeadline } from '../../render/terminal.js'

const MAX_NAME_LENGTH = 200

type CheckName = Pick<CheckRun, 'name' | 'otherName' | 'isAnotherSteps'> & { isPlain: boolean }

/**
 * Of two check runs with one name, GitHub shows only the later, so a pass could hide a failure. Branch rules hang on
 * the plain name, so a step gives it up only when another step has it on this commit.
 */
export async function chooseCheckName(
  forge: Forge,
  result: Result,
  own: Identity,
  key: string | undefined,
): Promise<CheckName> {
  const subject =
    key ??
    result.artifacts
      .map((artifact) => artifact.package)
      .sort()
      .join(', ')
  const plain = clip(subject === '' ? 'artifact-gate' : `artifact-gate: ${subject}`, MAX_NAME_LENGTH)
  const nameAt = (turn: number): string =>
    turn === 0 ? plain : `${plain} (${qualifierOf(own)}${turn > 1 ? ` ${turn}` : ''})`
  const holdersAt = (turn: number): Promise<string[]> => forge.checkRunIds(result.run.commit ?? '', nameAt(turn))

  let [turn, holders] = [0, await holdersAt(0)]
  // A step that had to give up the plain name in an earlier attempt keeps the one that it took then.
  if (holders.length > 0 && (await holdersAt(1)).length > 0 && !holders.some((id) => isOwn(id, own)))
    holders = await holdersAt(++turn)
  while (isTaken(holders, own)) holders = await holdersAt(++turn)
  return {
    name: nameAt(turn),
    otherName: nameAt(turn + 1),
    isAnotherSteps: (id) => isTaken([id], own),
    isPlain: turn === 0,
  }
}

export function checkRunOf(result: Result, name: CheckName): CheckRun {
  const { verdict, warnOnly } = result
  return {
    id: `${result.step} ${result.id}`,
    ...name,
    commit: result.run.commit ?? '',
    conclusion: verdict === 'pass' ? 'success' : verdict === 'fail' && warnOnly ? 'neutral' : 'failure',
    title: renderHeadline(result),
    summary: renderMarkdown(result, CHECK_SUMMARY_BYTES),
    annotations: renderCheckAnnotations(result).flatMap(({ file, line = null, ...text }) =>
      file ? [{ ...text, file, line }] : [],
    ),
  }
}
