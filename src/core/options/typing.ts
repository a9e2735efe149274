import { visible } from '../text.js'

// How people type and paste values, where an input has no syntax for it.

const CLOSING_QUOTE: Record<string, string> = { '"': '"', "'": "'", '`': '`', '“': '”', '‘': '’', '„': '“', '«': '»' }

/** Without the quotes that a `.env` file, `cmd.exe` or a secret's form keeps as part of the value. */
export function unquoted(given: string): string {
  const text = given.replace(/^[\s\p{Cf}]+|(?<![\s\p{Cf}])[\s\p{Cf}]+$/gu, '')
  const closing = CLOSING_QUOTE[text.charAt(0)]
  return closing && text.length > 2 && text.indexOf(closing, 1) === text.length - 1 ? text.slice(1, -1).trim() : text
}

/** A token as the service issued it, from a paste that took the quotes or the header's words along. */
export function bareToken(given: string): string {
  return unquoted(unquoted(visible(given)).replace(/^(?:authorization:\s*)?(?:bearer|token)\s+/i, ''))
}

/**
 * The items on one line of a list that was written as in YAML, JSON or prose: with a bullet, brackets, quotes, commas,
 * semicolons or a comment. A plain line gives itself. Commas inside braces belong to a glob.
 */
export function itemsOf(line: string): string[] {
  const text = visible(line)
    .trim()
    .replace(/^[-–•]\s+/, '')
  const isBracketed = /^\[\s*(?:$|["'#])|^\[.*\](?:\s+#.*)?$/.test(text)
  const items: string[] = []
  let item = ''
  let braces = 0
  for (let at = Number(isBracketed); at < text.length; at++) {
    const character = text.charAt(at)
    const quote = CLOSING_QUOTE[character]
    // An apostrophe inside a name opens nothing.
    const end = quote && /^\s*!?$|= +$/.test(item.slice(-8)) ? text.indexOf(quote, at + 1) : -1
    if (end >= 0) {
      items.push(item + text.slice(at + 1, end))
      ;[item, at] = ['', end]
    } else if (character === '#' && (at === Number(isBracketed) || /\s/.test(text.charAt(at - 1)))) break
    else if (braces <= 0 && ',;'.includes(character)) {
      items.push(item)
      item = ''
    } else {
      braces += Number(character === '{') - Number(character === '}')
      item += character
    }
  }
  const last = item.trim()
  items.push(isBracketed || last === ']' ? last.replace(/\]$/, '') : last)
  return items.flatMap((each) => each.trim() || [])
}
