import { cliReference } from '../../scripts/generate/cli-reference.js'
import { OPERATIONS } from '../../src/cli/operations/index.js'
import { createProgram, runnableCommands } from '../../src/cli/program.js'
import { Terminal } from '../../src/cli/terminal.js'
import * as optionTable from '../../src/core/options/table.js'

test.each(OPERATIONS)('$name has help, with examples that name only its own flags', async ({ name, examples }) => {
  let help = ''
  const program = createProgram(new Terminal({ out: (text) => (help += text), err: () => undefined }))
  await expect(program.parseAsync([...name.split(' '), '--help'], { from: 'user' })).rejects.toMatchObject({
    exitCode: 0,
  })

  expect(help).toMatch(new RegExp(`^Examples?:\n {2}artifact-gate ${name}\\b`, 'm'))
  for (const flag of ['--json', ...(examples.join(' ').match(/--[\w-]+/g) ?? [])]) {
    expect(help).toMatch(new RegExp(`^ {2}(-\\w, )?${flag} `, 'm'))
  }
})

test('no command offers a flag for a secret', () => {
  const options = runnableCommands(createProgram()).flatMap((command) => command.options)
  const flags = options.filter(({ hidden }) => !hidden).map(({ long }) => long)
  expect(flags).toContain('--portal-url')
  expect(flags.filter((flag) => /^--(?:(?:community|import|github)-)?(?:token|password)$/.test(flag))).toEqual([])
})

test('the reference has a section and an example for every operation', () => {
  const page = cliReference(createProgram(), optionTable)
  for (const { name, examples } of OPERATIONS) {
    expect(page).toContain(`\n### ${name}\n`)
    expect(page).toContain(`\nartifact-gate ${examples[0]}\n`)
  }
})
