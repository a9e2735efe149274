import { parseFailOn } from '../gate/fail-on.js'
import { parseFixBy } from '../gate/fix-by.js'
import { DEFAULT_POLICY_FILE } from '../gate/policy.js'
import { REQUIREMENTS } from '../gate/verification.js'
import { APPROVAL_MOVES } from '../model/analysis.js'
import { WATCHES } from '../model/monitoring.js'
import { DEFAULT_PURL_TYPE, REPORT_TYPES } from '../model/report-types.js'
import { COMMANDS, type Command } from '../model/result.js'
import { REPLACE_CHOICES } from '../storage/plan.js'
import { MAX_REASON_LENGTH } from '../versions/approval.js'
import { tagPrefix } from '../versions/tags.js'
import { parsePortalUrl, parseServiceUrl } from './addresses.js'
import { licenseName } from './licenses.js'
import { ARCHITECTURES, CATEGORIES, MAX_METADATA_LENGTH, PLATFORMS } from './metadata.js'
import { MISSING_TOKEN_CHOICES } from './missing-token.js'
import * as parse from './parsers.js'
import { purls } from './purls.js'
import { bareToken } from './typing.js'

// The one table behind action.yml, the CLI's flags and docs/reference.md. `npm run generate` writes those files.

export interface OptionSpec<Value = unknown> {
  parse: parse.Parser<Value>
  /** The commands that read it. */
  for: readonly Command[]
  about: string
  default?: string
  /** A default that is no fixed text, for the reader. */
  otherwise?: string
  /** Never a flag, and never quoted in a message. */
  secret?: true
  /** Quotes around the text are part of it. */
  literal?: true
}

const GATE_UPLOADS = ['scan', 'submit'] as const
const UPLOADS = [...GATE_UPLOADS, 'adopt'] as const
const JUDGES_IN_PORTAL = ['scan', 'collect'] as const
const COMPARES = [...UPLOADS, 'collect', 'explain', 'verify'] as const
const NAMES_VERSION = [...COMPARES, ...APPROVAL_MOVES] as const
const IN_GROUP = [...NAMES_VERSION, 'cleanup', 'doctor', 'monitor'] as const
const ONLINE = [...IN_GROUP, 'dependencies'] as const
export const JUDGES: readonly Command[] = [...JUDGES_IN_PORTAL, 'evaluate', 'dependencies'] as const
const APPLIES_POLICY: readonly Command[] = [...JUDGES, 'explain', 'verify', 'monitor']
/** To `dependencies`, every package is new. */
const KNOWS_DEBT = APPLIES_POLICY.filter((command) => command !== 'dependencies')
/** `submit` and `adopt` need the policy to tell which releases are accepted. */
const READS_POLICY: readonly Command[] = ['submit', 'adopt', ...APPLIES_POLICY]
const IN_CHANGE: readonly Command[] = ['submit', ...JUDGES]
const DEPENDENCIES = ['dependencies'] as const
const LOOKS_UP = [...DEPENDENCIES, 'monitor'] as const
const OFF = { parse: parse.boolean, default: 'false' }

export const REPORT_FILES = ['junitFile', 'codequalityFile', 'markdownFile'] as const
export type ReportFile = (typeof REPORT_FILES)[number]

export const OPTIONS = {
  command: {
    parse: parse.oneOf(COMMANDS),
    default: 'scan',
    for: COMMANDS,
    about: `What to do: ${quoted(COMMANDS)}.`,
  },
  portalUrl: {
    parse: parsePortalUrl,
    for: ONLINE,
    about: "The Portal's address with its instance name, such as `https://my.secure.software/acme`.",
  },
  token: {
    parse: parse.token,
    otherwise: '`$RLPORTAL_ACCESS_TOKEN`',
    secret: true,
    for: ONLINE,
    about: 'A personal access token for the Portal.',
  },
  organization: {
    parse: parse.text,
    for: IN_GROUP,
    about: 'The organization in the Portal, exactly as it is spelled.',
  },
  group: { parse: parse.text, for: IN_GROUP, about: 'The group in the Portal, exactly as it is spelled.' },
  purlType: {
    parse: parse.word,
    default: DEFAULT_PURL_TYPE,
    for: IN_GROUP,
    about: "The word after `pkg:` in the Portal's addresses and at the start of its report names.",
  },
  githubToken: {
    parse: parse.token,
    otherwise: '`github.token`',
    secret: true,
    for: COMMANDS,
    about: 'The token for tags, the policy file, the comment, check runs, code scanning and releases.',
  },
  artifacts: {
    parse: parse.paths,
    for: [...UPLOADS, ...APPROVAL_MOVES, 'verify'],
    about:
      'Paths or globs, one a line. Each file is one package, which a line can name: `cli = dist/cli-*.zip`. A line that matches nothing is an error, unless `if-no-files-found` is `skip`.',
  },
  ifNoFilesFound: {
    parse: parse.oneOf(['error', 'skip'] as const),
    default: 'error',
    for: GATE_UPLOADS,
    about:
      '`skip` passes over the lines of `artifacts` that match nothing. With no file at all, the verdict is `skipped`.',
  },
  bundle: {
    parse: parse.fileName,
    for: [...UPLOADS, ...APPROVAL_MOVES, 'verify'],
    about: 'A file name. All matches are packed into this one reproducible zip, which is scanned.',
  },
  reproArtifacts: {
    parse: parse.paths,
    for: UPLOADS,
    about: 'A second build of the same files, paired by file name, for the reproducibility check.',
  },
  importFrom: {
    parse: parse.importAddress,
    for: UPLOADS,
    about: 'A URL or package URL for the service to fetch, instead of `artifacts`.',
  },
  importUser: { parse: parse.text, for: UPLOADS, about: 'The user name for `import-from`.' },
  importPassword: {
    parse: parse.text,
    literal: true,
    secret: true,
    for: UPLOADS,
    about: 'The password of `import-user`.',
  },
  importToken: { parse: bareToken, secret: true, for: UPLOADS, about: 'A bearer token for `import-from`.' },
  importMaxSize: {
    parse: parse.bytes,
    for: UPLOADS,
    about: 'Refuse a larger import: bytes, or a size such as `2GiB`.',
  },
  project: {
    parse: parse.name(),
    literal: true,
    otherwise: "the repository's name",
    for: [...IN_GROUP, 'evaluate'],
    about: 'The project in the Portal.',
  },
  package: {
    parse: parse.name('{name}', '{dir}'),
    literal: true,
    default: '{name}',
    for: [...IN_GROUP, 'evaluate'],
    about:
      "The package. `{name}` is the file's name without its version, prerelease mark and commit hash, and `{dir}` is the name of its folder.",
  },
  version: {
    parse: parse.name('{version}'),
    literal: true,
    otherwise: 'from the tag or event',
    for: NAMES_VERSION,
    about: "The version. `{version}` is the version in each file's own name.",
  },
  tag: {
    parse: parse.tag,
    otherwise: "the event's tag",
    for: NAMES_VERSION,
    about: 'The tag being released. It need not exist yet.',
  },
  pullRequest: {
    parse: parse.pullRequest,
    otherwise: "the event's",
    for: [...IN_CHANGE, 'cleanup'],
    about: 'The number of the pull request that is built, where no event says so. It needs `base`.',
  },
  base: {
    parse: parse.gitRef,
    otherwise: "a pull request's base",
    for: IN_CHANGE,
    about:
      'The branch or commit that a change is to be merged into. `dependencies` leaves out what its lock files hold.',
  },
  tagPrefix: {
    parse: tagPrefix,
    otherwise: 'from `tag`, else the prefix of the tags that the package holds',
    for: NAMES_VERSION,
    about: 'Takes the baseline only from tags with this prefix, such as `api/`.',
  },
  diffWith: {
    parse: parse.diffWith,
    default: 'auto',
    for: COMPARES,
    about: 'The baseline: `auto`, `required` (no diff is an error), `none`, or a version that the package holds.',
  },
  replace: {
    parse: parse.oneOf(REPLACE_CHOICES),
    default: 'auto',
    for: UPLOADS,
    about:
      'Whether other bytes replace a stored version: `auto` (unless it is a release that has shipped, was revoked or has a later release), `true` or `false`.',
  },
  keepReleases: {
    parse: parse.count,
    otherwise: 'all',
    for: GATE_UPLOADS,
    about:
      "After a release's verdict, delete the package's releases beyond this many, failed ones and prereleases first. The baseline and the highest shipped final release always stay.",
  },
  product: { parse: parse.textUpTo(MAX_METADATA_LENGTH), for: UPLOADS, about: "The product's name." },
  publisher: { parse: parse.textUpTo(MAX_METADATA_LENGTH), for: UPLOADS, about: "The publisher's name." },
  category: {
    parse: parse.oneOf(CATEGORIES),
    for: UPLOADS,
    about: "One of the Portal's categories, such as `Utility`.",
  },
  license: { parse: licenseName, for: UPLOADS, about: 'An SPDX licence id, or its full name.' },
  platform: { parse: parse.oneOf(PLATFORMS), for: UPLOADS, about: `One of ${quoted(PLATFORMS)}.` },
  architecture: {
    parse: parse.oneOf(ARCHITECTURES),
    for: UPLOADS,
    about: "One of the Portal's architectures, such as `x64` or `ARM64`.",
  },
  releaseDate: {
    parse: parse.moment,
    for: UPLOADS,
    about: 'The date to give a release once it has passed, as YYYY-MM-DD with an optional time.',
  },
  timeout: {
    parse: parse.timeout,
    default: '30m',
    for: COMMANDS,
    about: 'One deadline for the run: `90s`, `30m`, `2h`. A bare number is minutes.',
  },
  dryRun: {
    ...OFF,
    for: COMMANDS,
    about: 'Check everything and print the plan, but change nothing. The verdict is `skipped`.',
  },
  traceFile: {
    parse: parse.text,
    for: COMMANDS,
    about: 'A file that gets one JSON line for each request. It holds no credential, signed link or report.',
  },
  failOn: {
    parse: parseFailOn,
    otherwise: "the policy file's, else `fail`",
    for: READS_POLICY,
    about:
      'The level that blocks, `fail` or `warning`, with overrides: `fail, malware=warning, licenses=never`. `vulnerabilities` also takes `critical`, `high`, `medium` or `low`.',
  },
  onlyNew: {
    parse: parse.boolean,
    otherwise: "the policy file's, else `false`",
    for: KNOWS_DEBT,
    about:
      'Let through findings that the baseline, or the base branch of a pull request, also has. Malware still blocks.',
  },
  onlyFixable: {
    parse: parse.boolean,
    otherwise: "the policy file's, else `false`",
    for: READS_POLICY,
    about:
      'Let through advisories for which the report lists no fix, unless they are exploited, mandated or used by malware.',
  },
  fixBy: {
    parse: parseFixBy,
    otherwise: "the policy file's",
    for: KNOWS_DEBT,
    about:
      'The last day on which `only-new` lifts old findings that are `exploited`, `critical` or `high`, or `all` of them: `exploited=2030-03-31, critical=2030-06-30`.',
  },
  maxWaiverDays: {
    parse: parse.days,
    otherwise: "the policy file's",
    for: [...READS_POLICY, 'doctor'],
    about: 'A waiver that ends more than this many days from today is an error.',
  },
  warnOnly: {
    ...OFF,
    // A deployment would go on with other bytes, or with malware.
    for: APPLIES_POLICY.filter((command) => command !== 'verify'),
    about: 'Keep the verdict `fail`, but let the step pass. An `error` still fails it.',
  },
  policyFile: {
    parse: parse.text,
    otherwise: `\`${DEFAULT_POLICY_FILE}\` or \`.yaml\`, if present`,
    for: [...READS_POLICY, 'doctor'],
    about: 'The file with waivers and settings such as `fail-on`. Inputs win over it.',
  },
  policyRef: {
    parse: parse.oneOf(['base', 'head'] as const),
    default: 'base',
    // `explain` takes the workspace's file, whatever the event.
    for: [...READS_POLICY.filter((command) => command !== 'explain'), 'doctor'],
    about:
      "Whose policy file judges a pull request: its `base`'s (unless it changes nothing but that file) or its `head`'s.",
  },
  onMissingToken: {
    parse: parse.oneOf(MISSING_TOKEN_CHOICES),
    default: 'auto',
    for: ONLINE,
    about:
      "Without a token, `auto` skips a fork's pull request and fails Dependabot's. `skip` and `fail` treat both alike.",
  },
  onOutage: {
    parse: parse.oneOf(['error', 'skip'] as const),
    default: 'error',
    for: [...GATE_UPLOADS, 'collect'],
    about:
      '`skip` makes a preview `skipped` when the Portal is down before it has given any result. It never applies to a release.',
  },
  comment: {
    parse: parse.oneOf(['always', 'on-failure', 'never'] as const),
    default: 'always',
    for: JUDGES,
    about:
      'When to comment on the pull request: `always`, `on-failure` (an earlier comment is still updated), `never`.',
  },
  commentKey: {
    parse: parse.text,
    literal: true,
    otherwise: 'the job and its packages',
    for: JUDGES,
    about: 'Tells this step from others. Runs with the same key share one comment and one check run name.',
  },
  checkRun: { ...OFF, for: JUDGES, about: 'Create a check run, which shows more than ten annotations.' },
  uploadSarif: { ...OFF, for: JUDGES, about: 'Send the findings to GitHub code scanning.' },
  reports: {
    parse: parse.words,
    for: JUDGES_IN_PORTAL,
    about: `Reports to save: any of ${quoted(REPORT_TYPES)}, or \`all\`.`,
  },
  archive: { ...OFF, for: JUDGES_IN_PORTAL, about: 'Save the full report archive.' },
  reportDir: {
    parse: parse.text,
    otherwise: 'a new folder under `RUNNER_TEMP`',
    for: COMMANDS,
    about: 'Where the result file, the SARIF file and a subfolder of reports for each package go.',
  },
  junitFile: { parse: parse.text, for: COMMANDS, about: 'A file to write the result to as a JUnit report.' },
  codequalityFile: {
    parse: parse.text,
    for: COMMANDS,
    about: "A file to write the result to as GitLab's Code Quality report.",
  },
  markdownFile: { parse: parse.text, for: COMMANDS, about: 'A file to write the job summary to.' },
  attachToRelease: {
    ...OFF,
    for: JUDGES_IN_PORTAL,
    about: 'Attach the archive, the reports and the result file to the release of `tag`. Implies `archive`.',
  },
  allowPublicSecrets: {
    ...OFF,
    for: JUDGES_IN_PORTAL,
    about: 'In a public repository, save and attach the archive and the `json` report even if they may hold keys.',
  },
  markReleased: { ...OFF, for: JUDGES_IN_PORTAL, about: 'After a `pass`, mark the version as released in the Portal.' },
  approveOnPass: { ...OFF, for: JUDGES_IN_PORTAL, about: 'After a `pass`, approve the version in the Portal.' },
  reason: {
    parse: parse.textUpTo(MAX_REASON_LENGTH),
    otherwise: 'a link to the run; for an approval, also the SHA-256 and the number of waivers',
    for: [...JUDGES_IN_PORTAL, ...APPROVAL_MOVES],
    about: 'The reason that the Portal records for an approval, rejection or revocation.',
  },
  from: {
    parse: parse.paths,
    for: ['collect', 'evaluate', 'verify'],
    about:
      'Paths or globs: for `collect` the result files of `submit` runs, for `evaluate` saved reports, for `verify` the result files of a release.',
  },
  expectedCount: { parse: parse.count, for: ['collect'], about: 'How many result files `from` must match.' },
  require: {
    parse: (text: string) => parse.words(text).map(parse.oneOf(REQUIREMENTS)),
    for: ['verify'],
    about: 'What the release must also be in the Portal: `approved` by a person, `released`, or both.',
  },
  baselineFrom: { parse: parse.paths, for: ['evaluate'], about: 'The saved full report of the older version.' },
  watch: {
    parse: parse.oneOf(WATCHES),
    default: 'latest',
    for: ['monitor'],
    about:
      'Which shipped releases of each package to judge: the `latest`, the latest of each of the `majors`, or `all`.',
  },
  lookUpPackages: {
    ...OFF,
    for: ['monitor'],
    about:
      "Also look up the releases' packages in the Community catalogue, which knows the advisories that came after their analyses. It spends Community quota.",
  },
  issue: {
    parse: parse.boolean,
    default: 'true',
    for: ['monitor'],
    about: 'Keep one issue for the project, which says what blocks now.',
  },
  lockfiles: {
    parse: parse.paths,
    otherwise: "the repository's lock files, unless `sbom` or `purls` is set",
    for: DEPENDENCIES,
    about: 'Paths or globs, one a line: the lock files whose packages to check.',
  },
  purls: { parse: purls, for: DEPENDENCIES, about: 'Package URLs to check, with their versions.' },
  sbom: {
    parse: parse.paths,
    for: DEPENDENCIES,
    about: 'Paths or globs, one a line: CycloneDX or SPDX JSON files whose packages to check.',
  },
  baselineSbom: { parse: parse.paths, for: DEPENDENCIES, about: 'Other SBOMs, whose packages are left out.' },
  communityToken: {
    parse: parse.token,
    secret: true,
    for: LOOKS_UP,
    about: 'A token for the free Community tier.',
  },
  communityUser: { parse: parse.text, for: LOOKS_UP, about: 'A user name for the intelligence tier.' },
  communityPassword: {
    parse: parse.text,
    literal: true,
    secret: true,
    for: LOOKS_UP,
    about: 'The password of `community-user`.',
  },
  communityUrl: {
    parse: parseServiceUrl,
    otherwise: "the tier's public address",
    for: LOOKS_UP,
    about: 'The base address of the Community API.',
  },
} as const satisfies Record<string, OptionSpec>

export type OptionKey = keyof typeof OPTIONS

export const OPTION_ENTRIES = Object.entries(OPTIONS) as [OptionKey, OptionSpec][]

/** The name of the input and of the flag. */
export function inputName(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)
}

export const OUTPUTS = {
  verdict: '`pass`, `fail`, `error`, `skipped` or `submitted`. It is always set.',
  'scan-status': "The service's own worst status: `pass`, `warning` or `fail`.",
  version: 'The version of the first artifact.',
  baseline: 'The baseline of the first artifact; empty when there is none.',
  'report-url': "The address of the first artifact's report in the Portal.",
  sha256: 'The SHA-256 of the first artifact.',
  'report-dir': 'The folder with the result file, the SARIF file and the saved reports.',
  'result-file': 'The path of the result as JSON. It names findings, and holds no secret.',
  'sarif-file': 'The path of the findings as SARIF. Empty after an error, and when nothing was judged.',
  'vex-file': 'The path of the waived advisories as OpenVEX. Empty when there are none.',
  'predicate-file':
    'After a `pass` of `scan`, `collect` or `verify`, the path of a predicate for `actions/attest`. Else empty.',
  'predicate-type': 'The type of that predicate, or empty.',
  'checksums-file': 'The path of the SHA-256s that the predicate is about, or empty.',
} as const

export type Outputs = Record<keyof typeof OUTPUTS, string>

function quoted(words: readonly string[]): string {
  return words.map((word) => `\`${word}\``).join(', ')
}
