// `npm run histories`: plays HISTORIES random histories, from the seed FIRST_HISTORY on.
import { register } from 'node:module'

register('../../scripts/typescript-hooks.js', import.meta.url)
await import('./main.ts')
