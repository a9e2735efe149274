# Generated from src/core/options/table.ts by `npm run generate`.
name: artifact-gate
description: Gate pull requests and releases on Spectra Assure supply-chain analysis, and say what to fix.
branding:
  icon: shield
  color: blue
inputs:
  command:
    description: 'What to do: `scan`, `submit`, `collect`, `evaluate`, `dependencies`, `approve`, `reject`, `revoke`, `cleanup`, `doctor`, `adopt`, `explain`, `verify`, `monitor`.'
    required: false
    default: scan
  portal-url:
    description: The Portal's address with its instance name, such as `https://my.secure.software/acme`.
    required: false
  token:
    description: 'A personal access token for the Portal. Default: `$RLPORTAL_ACCESS_TOKEN`.'
    required: false
  organization:
    description: The organization in the Portal, exactly as it is spelled.
    required: false
  group:
    description: The group in the Portal, exactly as it is spelled.
    required: false
  purl-type:
    description: The word after `pkg:` in the Portal's addresses and at the start of its report names.
    required: false
    default: rl
  github-token:
    description: The token for tags, the policy file, the comment, check runs, code scanning and releases.
    required: false
    default: ${{ github.token }}
  artifacts:
    description: 'Paths or globs, one a line. Each file is one package, which a line can name: `cli = dist/cli-*.zip`. A line that matches nothing is an error, unless `if-no-files-found` is `skip`.'
    required: false
  if-no-files-found:
    description: '`skip` passes over the lines of `artifacts` that match nothing. With no file at all, the verdict is `skipped`.'
    required: false
    default: error
  bundle:
    description: A file name. All matches are packed into this one reproducible zip, which is scanned.
    required: false
  repro-artifacts:
    description: A second build of the same files, paired by file name, for the reproducibility check.
    required: false
  import-from:
    description: A URL or package URL for the service to fetch, instead of `artifacts`.
    required: false
  import-user:
    description: The user name for `import-from`.
    required: false
  import-password:
    description: The password of `import-user`.
    required: false
  import-token:
    description: A bearer token for `import-from`.
    required: false
  import-max-size:
    description: 'Refuse a larger import: bytes, or a size such as `2GiB`.'
    required: false
  project:
    description: "The project in the Portal. Default: the repository's name."
    required: false
  package:
    description: The package. `{name}` is the file's name without its version, prerelease mark and commit hash, and `{dir}` is the name of its folder.
    required: false
    default: '{name}'
  version:
    description: "The version. `{version}` is the version in each file's own name. Default: from the tag or event."
    required: false
  tag:
    description: "The tag being released. It need not exist yet. Default: the event's tag."
    required: false
  pull-request:
    description: "The number of the pull request that is built, where no event says so. It needs `base`. Default: the event's."
    required: false
  base:
    description: "The branch or commit that a change is to be merged into. `dependencies` leaves out what its lock files hold. Default: a pull request's base."
    required: false
  tag-prefix:
    description: 'Takes the baseline only from tags with this prefix, such as `api/`. Default: from `tag`, else the prefix of the tags that the package holds.'
    required: false
  diff-with:
    description: 'The baseline: `auto`, `required` (no diff is an error), `none`, or a version that the package holds.'
    required: false
    default: auto
  replace:
    description: 'Whether other bytes replace a stored version: `auto` (unless it is a release that has shipped, was revoked or has a later release), `true` or `false`.'
    required: false
    default: auto
  keep-releases:
    description: "After a release's verdict, delete the package's releases beyond this many, failed ones and prereleases first. The baseline and the highest shipped final release always stay. Default: all."
    required: false
  product:
    description: The product's name.
    required: false
  publisher:
    description: The publisher's name.
    required: false
  category:
    description: One of the Portal's categories, such as `Utility`.
    required: false
  license:
    description: An SPDX licence id, or its full name.
    required: false
  platform:
    description: One of `Other`, `Windows`, `Linux`, `MacOS`, `Containers`, `Browser`, `Mobile`, `AI`.
    required: false
  architecture:
    description: One of the Portal's architectures, such as `x64` or `ARM64`.
    required: false
  release-date:
    description: The date to give a release once it has passed, as YYYY-MM-DD with an optional time.
    required: false
  timeout:
    description: 'One deadline for the run: `90s`, `30m`, `2h`. A bare number is minutes.'
    required: false
    default: 30m
  dry-run:
    description: Check everything and print the plan, but change nothing. The verdict is `skipped`.
    required: false
    default: 'false'
  trace-file:
    description: A file that gets one JSON line for each request. It holds no credential, signed link or report.
    required: false
  fail-on:
    description: "The level that blocks, `fail` or `warning`, with overrides: `fail, malware=warning, licenses=never`. `vulnerabilities` also takes `critical`, `high`, `medium` or `low`. Default: the policy file's, else `fail`."
    required: false
  only-new:
    description: "Let through findings that the baseline, or the base branch of a pull request, also has. Malware still blocks. Default: the policy file's, else `false`."
    required: false
  only-fixable:
    description: "Let through advisories for which the report lists no fix, unless they are exploited, mandated or used by malware. Default: the policy file's, else `false`."
    required: false
  fix-by:
    description: "The last day on which `only-new` lifts old findings that are `exploited`, `critical` or `high`, or `all` of them: `exploited=2030-03-31, critical=2030-06-30`. Default: the policy file's."
    required: false
  max-waiver-days:
    description: "A waiver that ends more than this many days from today is an error. Default: the policy file's."
    required: false
  warn-only:
    description: Keep the verdict `fail`, but let the step pass. An `error` still fails it.
    required: false
    default: 'false'
  policy-file:
    description: 'The file with waivers and settings such as `fail-on`. Inputs win over it. Default: `.github/artifact-gate.yml` or `.yaml`, if present.'
    required: false
  policy-ref:
    description: "Whose policy file judges a pull request: its `base`'s (unless it changes nothing but that file) or its `head`'s."
    required: false
    default: base
  on-missing-token:
    description: Without a token, `auto` skips a fork's pull request and fails Dependabot's. `skip` and `fail` treat both alike.
    required: false
    default: auto
  on-outage:
    description: '`skip` makes a preview `skipped` when the Portal is down before it has given any result. It never applies to a release.'
    required: false
    default: error
  comment:
    description: 'When to comment on the pull request: `always`, `on-failure` (an earlier comment is still updated), `never`.'
    required: false
    default: always
  comment-key:
    description: 'Tells this step from others. Runs with the same key share one comment and one check run name. Default: the job and its packages.'
    required: false
  check-run:
    description: Create a check run, which shows more than ten annotations.
    required: false
    default: 'false'
  upload-sarif:
    description: Send the findings to GitHub code scanning.
    required: false
    default: 'false'
  reports:
    description: 'Reports to save: any of `cyclonedx`, `spdx`, `sarif`, `checks`, `json`, `diff`, `cve`, `uri`, `summary-pdf`, or `all`.'
    required: false
  archive:
    description: Save the full report archive.
    required: false
    default: 'false'
  report-dir:
    description: 'Where the result file, the SARIF file and a subfolder of reports for each package go. Default: a new folder under `RUNNER_TEMP`.'
    required: false
  junit-file:
    description: A file to write the result to as a JUnit report.
    required: false
  codequality-file:
    description: A file to write the result to as GitLab's Code Quality report.
    required: false
  markdown-file:
    description: A file to write the job summary to.
    required: false
  attach-to-release:
    description: Attach the archive, the reports and the result file to the release of `tag`. Implies `archive`.
    required: false
    default: 'false'
  allow-public-secrets:
    description: In a public repository, save and attach the archive and the `json` report even if they may hold keys.
    required: false
    default: 'false'
  mark-released:
    description: After a `pass`, mark the version as released in the Portal.
    required: false
    default: 'false'
  approve-on-pass:
    description: After a `pass`, approve the version in the Portal.
    required: false
    default: 'false'
  reason:
    description: 'The reason that the Portal records for an approval, rejection or revocation. Default: a link to the run; for an approval, also the SHA-256 and the number of waivers.'
    required: false
  from:
    description: 'Paths or globs: for `collect` the result files of `submit` runs, for `evaluate` saved reports, for `verify` the result files of a release.'
    required: false
  expected-count:
    description: How many result files `from` must match.
    required: false
  require:
    description: 'What the release must also be in the Portal: `approved` by a person, `released`, or both.'
    required: false
  baseline-from:
    description: The saved full report of the older version.
    required: false
  watch:
    description: 'Which shipped releases of each package to judge: the `latest`, the latest of each of the `majors`, or `all`.'
    required: false
    default: latest
  look-up-packages:
    description: Also look up the releases' packages in the Community catalogue, which knows the advisories that came after their analyses. It spends Community quota.
    required: false
    default: 'false'
  issue:
    description: Keep one issue for the project, which says what blocks now.
    required: false
    default: 'true'
  lockfiles:
    description: "Paths or globs, one a line: the lock files whose packages to check. Default: the repository's lock files, unless `sbom` or `purls` is set."
    required: false
  purls:
    description: Package URLs to check, with their versions.
    required: false
  sbom:
    description: 'Paths or globs, one a line: CycloneDX or SPDX JSON files whose packages to check.'
    required: false
  baseline-sbom:
    description: Other SBOMs, whose packages are left out.
    required: false
  community-token:
    description: A token for the free Community tier.
    required: false
  community-user:
    description: A user name for the intelligence tier.
    required: false
  community-password:
    description: The password of `community-user`.
    required: false
  community-url:
    description: "The base address of the Community API. Default: the tier's public address."
    required: false
outputs:
  verdict:
    description: '`pass`, `fail`, `error`, `skipped` or `submitted`. It is always set.'
  scan-status:
    description: "The service's own worst status: `pass`, `warning` or `fail`."
  version:
    description: The version of the first artifact.
  baseline:
    description: The baseline of the first artifact; empty when there is none.
  report-url:
    description: The address of the first artifact's report in the Portal.
  sha256:
    description: The SHA-256 of the first artifact.
  report-dir:
    description: The folder with the result file, the SARIF file and the saved reports.
  result-file:
    description: The path of the result as JSON. It names findings, and holds no secret.
  sarif-file:
    description: The path of the findings as SARIF. Empty after an error, and when nothing was judged.
  vex-file:
    description: The path of the waived advisories as OpenVEX. Empty when there are none.
  predicate-file:
    description: After a `pass` of `scan`, `collect` or `verify`, the path of a predicate for `actions/attest`. Else empty.
  predicate-type:
    description: The type of that predicate, or empty.
  checksums-file:
    description: The path of the SHA-256s that the predicate is about, or empty.
runs:
  using: node24
  main: dist/action/index.js
