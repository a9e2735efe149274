import { rescan } from '../../app/analysis/lag.js'
import { moveApproval, releaseDateOf } from '../../app/release/approval.js'
import { orNull } from '../../core/lookup.js'
import { GateError } from '../../core/errors.js'
import { APPROVAL_MOVES, type ApprovalMove } from '../../core/model/analysis.js'
import { Notes } from '../../core/notes.js'
import { boolean, textUpTo } from '../../core/options/parsers.js'
import { APPROVAL_AFTER, MAX_REASON_LENGTH } from '../../core/versions/approval.js'
import { describeBuild, describeRef } from '../../core/versions/names.js'
import { cannotAsk, confirm, yes } from '../confirm.js'
import { option, requiredOption, toggle } from '../inputs.js'
import { fields, listing } from '../layout.js'
import { nothingToChange, operation, type Operation } from '../operation.js'
import { metadataInputs, sendable } from './metadata-inputs.js'
import { buildOf, packageArgument, versionArgument as ref } from './targets.js'

const MOVES: Record<ApprovalMove, { summary: string; reason: string }> = {
  approve: { summary: 'Approve a pending or rejected version', reason: 'Reviewed for release' },
  reject: { summary: 'Reject a pending version', reason: 'Ships a debug key' },
  revoke: { summary: 'Revoke an approval, for good', reason: 'Withdrawn after an advisory' },
}

function approvalOperation(move: ApprovalMove): Operation {
  return operation({
    name: `version ${move}`,
    summary: MOVES[move].summary,
    examples: [`version ${move} shop/web@1.2.0 --reason "${MOVES[move].reason}"`],
    inputs: { ref, reason: requiredOption('text', 'why, for the record', textUpTo(MAX_REASON_LENGTH)) },
    async run({ ref, reason }, { versions, world }) {
      // For a version that is missing, the service's own refusal says the most.
      await versions.show(ref)
      const notes = new Notes()
      const changed = await moveApproval(world, ref, { move, reason: () => reason }, notes)
      return {
        json: { ...ref, approval: APPROVAL_AFTER[move], changed },
        lines: notes.all.map(({ message }) => message),
      }
    },
  })
}

export const VERSION_OPERATIONS = [
  operation({
    name: 'version list',
    summary: 'List the versions of a package, newest first',
    examples: ['version list shop/web'],
    inputs: { ref: packageArgument },
    run: async ({ ref }, { projects }) =>
      listing((await projects.package(ref)).versions, 'versions', {
        VERSION: (item) => item.version,
        ID: (item) => item.version_id,
      }),
  }),
  operation({
    name: 'version show',
    summary: 'Show the metadata and the approval of a version',
    examples: ['version show shop/web@1.2.0'],
    inputs: { ref },
    async run({ ref }, { versions }) {
      const json = await versions.show(ref)
      const { software_info: software, approval_information: approval } = json
      const lines = fields({
        Version: describeRef(ref),
        Id: json.version_id,
        Released: json.is_released,
        'Release date': software?.release_date,
        Product: software?.product,
        Publisher: software?.publisher,
        Category: software?.category,
        Licence: software?.license,
        Platform: software?.platform,
        Architecture: software?.architecture,
        Approval: json.approval_status,
        'Decided by': approval?.user,
        'Decided at': approval?.timestamp,
        Reason: approval?.reason,
      })
      return { json, lines }
    },
  }),
  operation({
    name: 'version edit',
    summary: 'Change the metadata of a version, or mark it as released',
    examples: ['version edit shop/web@1.2.0 --released true --license Apache-2.0'],
    inputs: { ref, released: option('true|false', 'whether it is released', boolean), ...metadataInputs },
    conflicts: (values) => [nothingToChange({ ...values, ref: undefined })],
    async run({ ref, released, ...typed }, { versions, world }) {
      const metadata = sendable(typed, world.log)
      const unchanged = nothingToChange({ released, ...metadata })
      if (unchanged) throw new GateError(unchanged)
      const releaseDate = metadata.releaseDate ?? (released ? await releaseDateOf(world, ref) : undefined)
      await versions.edit(ref, released, { ...metadata, releaseDate })
      return { json: { ...ref, edited: true }, lines: [`Edited ${describeRef(ref)}.`] }
    },
  }),
  operation({
    name: 'version delete',
    summary: 'Delete a version with its reports, or only its reproducible build',
    examples: ['version delete shop/web@1.2.0 --yes', 'version delete shop/web@1.2.0 --repro'],
    inputs: { ref, repro: toggle('delete only the reproducible build'), yes },
    conflicts: cannotAsk,
    async run({ ref, repro, yes }, { versions, portal, terminal, network }) {
      const build = buildOf(repro)
      await versions.status(ref, build)
      const what = `${describeBuild(ref, build)} of the group ${portal.settings.group}`
      if (!yes) await confirm('Delete', what, terminal, network.deadline.signal)
      await versions.delete(ref, build)
      return { json: { ...ref, build, deleted: true }, lines: [`Deleted ${what}.`] }
    },
  }),
  operation({
    name: 'version rescan',
    summary: 'Analyse a version again, if the engine or the policy has changed',
    details: 'A rescan costs no capacity.',
    examples: ['version rescan shop/web@1.2.0'],
    inputs: { ref },
    async run({ ref }, { world }) {
      const started = await rescan(world, ref, orNull(await world.portal.progress(ref)))
      const line = started
        ? `Started a rescan of ${describeRef(ref)}.`
        : `The analysis of ${describeRef(ref)} is up to date.`
      return { json: { ...ref, started }, lines: [line] }
    },
  }),
  ...APPROVAL_MOVES.map(approvalOperation),
]
