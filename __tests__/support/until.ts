import { setTimeout as sleep } from 'node:timers/promises'

export async function until(condition: () => unknown) {
  while (!condition()) await sleep(10)
}
