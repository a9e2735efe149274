import { randomBytes } from 'node:crypto'
import { GateError, isRefusal, Refusal, toProblem } from '../../core/errors.js'
import { isAbsent, orNull } from '../../core/lookup.js'
import { describeRef, type PackageRef } from '../../core/versions/names.js'
import type { Probe } from '../../ports/probe.js'
import { deleteCommand } from '../../render/doctor.js'
import { within } from '../patience.js'
import type { Run } from '../run.js'
import { StepFailure, type Checkup } from './checkup.js'
import { wrongPurlType } from './set-up.js'

const DESCRIPTION = 'Made by artifact-gate doctor, which removes it when it ends. It is safe to delete.'
/** The rest of the few seconds after a cancellation is for the deletes. */
const WRITE_PATIENCE_MS = 1500

/** The one package that `doctor` writes to. It has a project of its own, so that no other run can need that project. */
export class Scratch {
  readonly ref: PackageRef = { project: `artifact-gate-doctor-${randomBytes(6).toString('hex')}`, package: 'scratch' }
  private mayExist = false
  private readonly underWay = new Set<Promise<unknown>>()

  constructor(
    private readonly run: Pick<Run, 'options' | 'deadline' | 'clock'>,
    private readonly probe: Probe,
  ) {}

  /** The command that removes it. */
  command(kind: 'project' | 'package' = 'project'): string {
    return deleteCommand(kind, kind === 'project' ? this.ref.project : describeRef(this.ref), this.run.options)
  }

  /**
   * An interruption ends the wait for a request, but not the request. An upload that was cut off could be stored after
   * the clean-up, and would bring the project back.
   */
  async send<T>(request: (probe: Probe) => Promise<T>): Promise<T> {
    const { signal } = this.run.deadline
    signal.throwIfAborted()
    const sent = request(this.probe)
    this.underWay.add(sent)
    return new Promise((resolve, reject) => {
      const abort = (): void => reject(signal.reason as Error)
      signal.addEventListener('abort', abort)
      void sent
        .finally(() => {
          this.underWay.delete(sent)
          signal.removeEventListener('abort', abort)
        })
        .then(resolve, reject)
    })
  }

  async create(): Promise<void> {
    const { project } = this.ref
    if (!isAbsent(await this.send(({ portal }) => portal.listPackages(project)))) {
      throw new GateError(`The project ${project} exists already, so it was left alone.`, 'Run again.')
    }
    this.mayExist = true
    try {
      await this.send((probe) => probe.create({ project }, DESCRIPTION))
    } catch (error) {
      if (error instanceof Refusal) this.mayExist = false
      if (isRefusal(error, 404)) throw wrongPurlType(this.run.options.purlType, error)
      if (!isRefusal(error, 403)) throw error
      const message = `The token's owner may read the group, but may not create a project in it (403): ${error.detail}`
      const remedy = "Ask the Portal's administrator for a role that may upload, such as Maintainer."
      throw new StepFailure('role', { message, remedy }, error)
    }
    await this.send((probe) => probe.create(this.ref, DESCRIPTION))
  }

  async remove(checkup: Checkup): Promise<void> {
    if (!this.mayExist) return
    const { probe, ref } = this
    const { project } = ref
    await within(this.run.clock, WRITE_PATIENCE_MS, probe.signal, Promise.allSettled(this.underWay))
    const isInDoubt = this.underWay.size > 0

    let isShared = false
    const list = async (): Promise<string[] | null> => {
      const packages = orNull(await probe.portal.listPackages(project))
      isShared = packages?.some((name) => name !== ref.package) ?? false
      return packages
    }
    try {
      let packages = await list()
      if (packages?.includes(ref.package)) packages = await probe.delete(ref).then(list)
      if (packages !== null && !isShared) await probe.delete({ project })
    } catch (error) {
      const command = this.command(isShared ? 'package' : 'project')
      const advice = `The scratch package may be left in the Portal. To remove it, run \`${command}\`.`
      return checkup.warn('clean-up', `${advice} ${toProblem(error).message}`, error)
    }
    if (isShared) {
      checkup.warn('clean-up', `The scratch package is deleted. The project ${project} stays, since it holds others.`)
    } else if (isInDoubt) {
      const advice = `If the project ${project} comes back, run \`${this.command()}\`.`
      checkup.warn('clean-up', `The scratch package is deleted, but a request to it was never answered. ${advice}`)
    } else checkup.ok('clean-up', `Nothing is left of the project ${project}.`)
  }
}
