const table = (headers, rows) =>
  [headers, headers.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n')

/** docs/reference.md */
export function inputReference({ OPTION_ENTRIES, OUTPUTS, inputName }, commands) {
  const inputs = OPTION_ENTRIES.map(([key, spec]) => [
    `\`${inputName(key)}\``,
    spec.default === undefined ? (spec.otherwise ?? '') : `\`${spec.default}\``,
    spec.about,
    spec.for.length === commands.length ? 'all' : spec.for.join(', ').replace('approve, reject, revoke', 'approvals'),
  ])
  const outputs = Object.entries(OUTPUTS).map(([name, about]) => [`\`${name}\``, about])
  return `<!-- Generated from src/core/options/table.ts by \`npm run generate\`. -->

# Inputs and outputs

The action's inputs are also the flags of the [CLI](cli.md), which takes secrets from the environment instead.

- An empty input means its default. Booleans and keywords take any letter case.
- Lists take line breaks or commas. [Lists and typed values](lists.md) says how paths, globs and pasted values are read.
- All bad inputs are reported together, before the first request.

## Inputs

"Approvals" are the commands \`approve\`, \`reject\` and \`revoke\`.

${table(['Input', 'Default', 'Meaning', 'Commands'], inputs)}

## Outputs

${table(['Output', 'Value'], outputs)}

With several artifacts, \`error\` outranks \`fail\`, which outranks \`pass\`. The action exits 1 on \`fail\` and \`error\`. The
CLI exits 1 on \`fail\` and 2 on \`error\`.

## The result file

Every output is rendered from this one value, and \`--json\` prints it. Its schema is
[result.schema.json](../schemas/result.schema.json). Later releases may add fields. The file is named
\`result-<hash>.json\`, after the command and its packages, so that runs can share a \`report-dir\`. Where
[two steps would share a name](results.md#several-gate-steps), it has a second hash.

| Field | Meaning |
| --- | --- |
| \`schema\`, \`verdict\`, \`error\`, \`notes\` | The format's version, which is 1, and the outcome of the run as a whole |
| \`artifacts[]\` | \`file\`, \`sha256\`, \`project\`, \`package\`, \`version\`, \`baseline\`, and a \`verdict\` and \`error\` of its own |
| \`artifacts[].blocks\` | Each reason for a \`fail\` |
| \`artifacts[].findings\` | \`id\`, \`assessment\`, \`path\`, \`fingerprint\`, \`blocking\`, \`state\`, \`location\` and more, most important first |
| \`artifacts[].findingsComplete\` | \`false\` when the findings could not be read, so that an empty list proves nothing |
`
}
