import { styleText } from 'node:util'

const styled = (style, text) => (process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text)
const unescape = (text) => text.replace(/%(0A|0D|3A|2C|25)/g, (code) => decodeURIComponent(code))

export function printTitle(title) {
  console.log(`\n${styled('bold', `━━ ${title}`)}`)
}

export function printLabel(label) {
  console.log(`\n${styled('dim', label)}`)
}

export function printQuoted(text) {
  for (const line of text.split('\n')) console.log(`${styled('dim', '│')} ${line}`.trimEnd())
}

/** Shows a line of the action's log. Of the commands to the runner, only annotations are for people. */
export function printLogLine(line) {
  const [, command, properties, message] = /^::([\w-]+) ?(.*?)::(.*)$/.exec(line) ?? []
  if (command === undefined) return printQuoted(line)
  if (!['error', 'warning', 'notice'].includes(command)) return
  const property = (name) => new RegExp(`(?:^|,)${name}=([^,]*)`).exec(properties)?.[1]
  const place = [property('file'), property('line')].filter(Boolean).join(':')
  const [headline] = unescape(message).split('\n')
  printQuoted(`Annotation (${command})${place && ` on ${unescape(place)}`}: ${headline}`)
}

export function printComment(body) {
  printQuoted(body.replace(/^<!--.*-->$/gm, '').trim())
}

export function printVerdict({ verdict, exitCode }) {
  const color = verdict === 'pass' ? 'green' : 'red'
  console.log(`\nVerdict: ${styled(color, verdict)}. The step exits with ${exitCode}.`)
}
