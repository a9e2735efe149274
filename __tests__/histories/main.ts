import { generateHistory } from './generator.js'
import { openInProcess } from './in-process.js'
import { RARE_HISTORIES } from './rare.js'
import { Player } from './player.js'

const count = Number(process.env.HISTORIES ?? 30)
const first = Number(process.env.FIRST_HISTORY ?? 1)

const reached: Record<string, number> = {}
for (let seed = first; seed < first + count; seed++)
  await new Player(openInProcess(), generateHistory(seed), reached).play()
for (const history of RARE_HISTORIES) await new Player(openInProcess(), history, {}).play()
console.log(JSON.stringify({ histories: count, reached }, null, 2))
