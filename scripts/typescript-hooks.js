// Module hooks that let a script import src/ as it is: `register('./typescript-hooks.js', import.meta.url)`.
import { transform } from '@swc/core'
import { readFile } from 'node:fs/promises'

export function resolve(specifier, context, next) {
  const isSource = context.parentURL?.endsWith('.ts') && /^\.\.?\/.*\.js$/.test(specifier)
  return next(isSource ? specifier.replace(/\.js$/, '.ts') : specifier, context)
}

export async function load(url, context, next) {
  if (!url.endsWith('.ts')) return next(url, context)
  const jsc = { parser: { syntax: 'typescript' }, target: 'es2023', experimental: { keepImportAttributes: true } }
  const { code } = await transform(await readFile(new URL(url), 'utf8'), { jsc, swcrc: false })
  return { format: 'module', source: code, shortCircuit: true }
}
