import { setTimeout as sleep } from 'node:timers/promises'
import type { Fault } from '../../src/emulator/index.js'

/**
 * One order of two runs. The leader goes on until its contested request number `stops[0]`, and the other until its
 * own number `stops[1]`. Then the leader ends, and then the other. So a seed replays the same order on any machine.
 */
export interface Turns {
  leader: number
  stops: [number, number]
}

export const IN_TURN: Turns = { leader: 0, stops: [Infinity, Infinity] }

/** One run may wait for the other. This is less than the silence after which a run gives up on a request. */
const LONGEST_HOLD_MS = 25_000

function gate(stop: number) {
  let [arrive, open] = [() => {}, () => {}]
  const reached = new Promise<void>((resolve) => (arrive = resolve))
  const opened = new Promise<void>((resolve) => (open = resolve))
  return { left: stop, reached, arrive, opened, open }
}

export class Race {
  private readonly gates: ReturnType<typeof gate>[]
  private readonly order: number[]

  constructor(
    private readonly contested: RegExp,
    { leader, stops }: Turns,
  ) {
    this.order = [leader, 1 - leader]
    this.gates = this.order.map((turn) => gate(stops[turn]))
  }

  hold(runner: number, target: string): Fault | undefined {
    const own = this.gates[runner]
    if (!this.contested.test(target) || --own.left !== 0) return undefined
    own.arrive()
    return { kind: 'hold', until: own.opened }
  }

  async run<T>(start: (runner: number) => Promise<T>): Promise<T[]> {
    const runs: Promise<T>[] = []
    for (const [turn, runner] of this.order.entries()) {
      runs[runner] = start(runner)
      const patience = turn > 0 && this.gates[this.order[0]].left <= 0 ? [this.patience()] : []
      await Promise.race([this.gates[runner].reached, Promise.allSettled([runs[runner]]), ...patience])
    }
    for (const runner of this.order) {
      this.gates[runner].open()
      await Promise.race([Promise.allSettled([runs[runner]]), this.patience()])
    }
    return Promise.all(runs)
  }

  private patience() {
    return sleep(LONGEST_HOLD_MS, undefined, { ref: false })
  }
}
