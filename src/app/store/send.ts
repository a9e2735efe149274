import type { Build, Progress } from '../../core/model/analysis.js'
import { publicAddress } from '../../core/options/addresses.js'
import { describeBuild, describeRef, type VersionRef } from '../../core/versions/names.js'
import type { ImportSource, NewVersion } from '../../ports/portal.js'
import { formatBytes } from '../../render/units.js'
import { hasTakenEffect } from '../analysis/lag.js'
import type { Waiter } from '../analysis/wait.js'
import { FileUpload } from './file-upload.js'

/** A file to upload, or an address for the service to fetch. */
export type Delivery = FileUpload | ImportSource

/**
 * Sends one build, for the gate and for the CLI's own uploads. `before` is its status until now. After a lost reply
 * it is sent again only when the status shows that it did not arrive, and `beforeRepeat` has not thrown.
 */
export async function sendBuild(
  waiter: Waiter,
  { ref, build, before }: { ref: VersionRef; build: Build; before: Progress | null },
  delivery: Delivery,
  version: NewVersion,
  beforeRepeat?: () => void,
): Promise<void> {
  const { portal, log } = waiter
  const wasStored = async (): Promise<boolean> => {
    // Without `replace`, a repeat over something that is not ours gets the service's own refusal.
    if (before !== null && !version.replace) return false
    if (await hasTakenEffect(waiter, ref, build, before, await hashOf(delivery))) return true
    beforeRepeat?.()
    return false
  }
  if (!(delivery instanceof FileUpload)) {
    log.info(`Importing ${publicAddress(delivery.address)} as ${describeRef(ref)}.`)
    return portal.importFrom(ref, delivery, version, wasStored)
  }
  const { name, shownAs, size } = delivery.file
  log.info(`Uploading ${shownAs} (${formatBytes(size)}) as ${describeBuild(ref, build)}.`)
  await portal.upload(ref, { ...version, build, fileName: name, content: delivery }, wasStored)
  await delivery.assertUnchanged()
}

export async function hashOf(delivery: Delivery): Promise<string | null> {
  return delivery instanceof FileUpload ? delivery.sha256() : null
}
