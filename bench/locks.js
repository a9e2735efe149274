// `dependencies` on a change that adds one package to a large lock file.
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { median, megabytes, seconds, withRig } from './rig.js'

const INTEGRITY = `sha512-${'a'.repeat(86)}==`
const address = (name) => `https://registry.example/${name}/-/${name}-1.0.0.tgz`

/** Each takes the packages, each with the two that it needs. The first is the project's own dependency. */
const WRITERS = {
  'package-lock.json'(packages) {
    const entries = packages.map(([name, needs]) => [
      `node_modules/${name}`,
      {
        ...{ version: '1.0.0', resolved: address(name), integrity: INTEGRITY, license: 'MIT' },
        dependencies: Object.fromEntries(needs.map((each) => [each, '^1.0.0'])),
      },
    ])
    const root = { dependencies: { [packages[0][0]]: '^1.0.0' } }
    return JSON.stringify({ lockfileVersion: 3, packages: { '': root, ...Object.fromEntries(entries) } }, null, 2)
  },
  'pnpm-lock.yaml': (packages) =>
    [
      "lockfileVersion: '9.0'\nimporters:\n  .:\n    dependencies:",
      `      ${packages[0][0]}:\n        specifier: ^1.0.0\n        version: 1.0.0\npackages:`,
      ...packages.map(([name]) => `\n  ${name}@1.0.0:\n    resolution: {integrity: ${INTEGRITY}}`),
      'snapshots:',
      ...packages.map(
        ([name, needs]) =>
          `\n  ${name}@1.0.0:\n    dependencies:${needs.map((each) => `\n      ${each}: 1.0.0`).join('')}`,
      ),
      '',
    ].join('\n'),
  'yarn.lock': (packages) =>
    packages
      .map(
        ([name, needs]) =>
          `${name}@^1.0.0:\n  version "1.0.0"\n  resolved "${address(name)}"\n  integrity ${INTEGRITY}\n  dependencies:\n${needs.map((each) => `    ${each} "^1.0.0"\n`).join('')}`,
      )
      .join('\n'),
  'uv.lock': (packages) =>
    [['shop', [packages[0][0]]], ...packages].reduce(
      (text, [name, needs]) =>
        `${text}\n[[package]]\nname = "${name}"\nversion = "1.0.0"\nsource = { ${name === 'shop' ? 'virtual = "."' : 'registry = "https://registry.example"'} }\ndependencies = [${needs.map((each) => `{ name = "${each}" }`).join(', ')}]\nsdist = { url = "${address(name)}", hash = "sha256:${'a'.repeat(64)}" }\n`,
      'version = 1\n',
    ),
}

function tree(count) {
  const name = (index) => `library-${index}`
  return Array.from({ length: count }, (_, index) => [
    name(index),
    [2 * index + 1, 2 * index + 2].filter((child) => child < count).map(name),
  ])
}

/** The added package is malware, so that it is traced and placed too. */
function addOne(file, count) {
  return withRig({}, async ({ emulator, workspace, action }) => {
    const identity = ['-c', 'user.name=dev', '-c', 'user.email=dev@example.test']
    const git = (...args) => execFileSync('git', [...identity, ...args], { cwd: workspace, stdio: 'pipe' })
    git('init')
    writeFileSync(join(workspace, 'package.json'), '{\n"dependencies": {"library-0": "^1.0.0"}\n}\n')
    writeFileSync(join(workspace, 'pyproject.toml'), '[project]\ndependencies = ["library-0"]\n')
    for (const size of [count, count + 1]) {
      writeFileSync(join(workspace, file), WRITERS[file](tree(size)))
      git('add', '.')
      git('commit', '--message', `${size}`)
    }
    emulator.community.seed({
      purl: `pkg:${file === 'uv.lock' ? 'pypi' : 'npm'}/library-${count}@1.0.0`,
      malware: true,
    })
    const inputs = { command: 'dependencies', lockfiles: file, base: 'HEAD~1' }
    const runs = []
    for (let round = 0; round < 3; round++) runs.push(await action(inputs, 1))
    if (!runs[0].output.includes('1 package checked')) throw new Error(runs[0].output)
    const searches = emulator.requests.filter(({ operation }) => operation === 'community-search').length / runs.length
    return {
      ms: median(runs.map(({ ms }) => ms)),
      peak: Math.max(...runs.map(({ peak }) => peak)),
      searches,
    }
  })
}

export async function* locks() {
  for (const file of Object.keys(WRITERS)) {
    const [small, large] = [await addOne(file, 2000), await addOne(file, 20_000)]
    const growth = large.ms / small.ms
    yield {
      work: `One package added to a \`${file}\` of 20,000`,
      measured: `${large.searches} look-up, ${seconds(large.ms)}, ${megabytes(large.peak)}, ${growth.toFixed(1)} times`,
      target: '1, 2 s, 250 MB, 12 times',
      baseline: `${seconds(small.ms)} with 2,000`,
      met: large.searches === 1 && large.ms < 2000 && large.peak < 250e6 && growth <= 12,
    }
  }
}
