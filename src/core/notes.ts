import { survivable } from './errors.js'
import type { Note } from './model/result.js'

/** What a stage has to tell besides its value. They are kept even when the stage then fails. */
export class Notes {
  readonly all: Note[] = []

  notice(message: string): void {
    this.all.push({ level: 'notice', message })
  }

  warn(message: string): void {
    this.all.push({ level: 'warning', message })
  }

  /** For work that the run can do without: a failure becomes a warning, and the answer null. */
  async orWarn<T>(consequence: string, work: Promise<T>): Promise<T | null> {
    try {
      return await work
    } catch (error) {
      this.warn(`${consequence} ${survivable(error)}`)
      return null
    }
  }
}
