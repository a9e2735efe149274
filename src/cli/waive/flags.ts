import { JUSTIFICATIONS } from '../../core/model/finding.js'
import { oneOf, sha256Hex, textUpTo, type Parser } from '../../core/options/parsers.js'
import { unquoted } from '../../core/options/typing.js'
import { visible } from '../../core/text.js'
import { MAX_PROSE_LENGTH } from '../../formats/wire.js'
import { option, repeatable, requiredOption, toggle, type Values } from '../inputs.js'
import { anyText } from '../parsers.js'

/** As the policy's reader will give it back. */
function words(maxLength: number): Parser<string> {
  return (typed) => {
    let text = typed.replace(/\s+/g, ' ')
    while (text !== unquoted(text)) text = unquoted(text)
    return textUpTo(maxLength)(anyText(text))
  }
}

export const WAIVE_FLAGS = {
  all: toggle('waive all findings that block, except malware'),
  from: repeatable('result', 'a result file, a glob, a report folder, or - for standard input; required', anyText),
  reason: requiredOption('text', 'why the risk is accepted', words(MAX_PROSE_LENGTH)),
  expires: requiredOption('when', 'the last day as YYYY-MM-DD, or a duration such as 90d, 12w or 6mo', anyText),
  owner: option('name', 'who answers for the risk', words(200)),
  ticket: option('id', 'where the work on it is tracked', words(200)),
  justification: option('word', `why an advisory does not affect you: ${JUSTIFICATIONS.join(', ')}`, (text) =>
    oneOf(JUSTIFICATIONS)(text.trim().replace(/[\s\p{Pd}]+/gu, '_')),
  ),
  sha256: repeatable('hash', 'waive only the file with this hash; malware needs it', (text) =>
    sha256Hex(visible(text).trim()),
  ),
  policyFile: option('path', 'the file to change; default the one that judged the result', anyText),
  dryRun: toggle('show the waivers, and change nothing'),
  json: toggle('print JSON, and nothing else, on standard output'),
}

export type WaiveFlags = Values<typeof WAIVE_FLAGS>

export const WAIVE_HELP = 'See `artifact-gate waive --help`.'
