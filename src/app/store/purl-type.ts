import type { Notes } from '../../core/notes.js'
import type { Portal } from '../../ports/portal.js'

/**
 * For a dry run. Under a wrong `purl-type` a project is not found, just as one that does not exist yet. Any project of
 * the group tells the two apart: reading it throws if the word is wrong.
 */
export async function checkPurlType(portal: Portal, notes: Notes): Promise<void> {
  const [project] = await portal.listProjects()
  if (project !== undefined) return void (await portal.listPackages(project))
  notes.warn(
    'The dry run could not check `purl-type`, since the group has no project yet. If it is wrong, the upload will be ' +
      'refused with 404. The command `doctor` checks it.',
  )
}
