// ncc's own `license` option writes one file for each chunk under the same name, so all but the last are lost.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/

/** The name, licence and licence text of every package that one of webpack's modules comes from. */
export function licensesOf(modules) {
  const files = [...modules].flatMap((module) => module.modules ?? module).map(({ resource }) => resource ?? '')
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file) ?? []))
  return [...new Set([...folders].map(noticeOf))].sort().join('\n\n')
}

function noticeOf(folder) {
  const read = (file) => readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim()
  const { name, license } = JSON.parse(read('package.json'))
  if (!license) throw new Error(`${name} states no licence`)
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)(\.(md|txt))?$/i.test(file))
  return `${[name, license, ...texts.sort().map(read)].join('\n')}\n`
}
