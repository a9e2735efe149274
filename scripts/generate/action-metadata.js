import { stringify } from 'yaml'

const GITHUB_TOKEN = '${{ github.token }}'

/** action.yml. No input is marked as required: which are depends on the command, and the runner checks none. */
export function actionMetadata({ OPTION_ENTRIES, OUTPUTS, inputName }) {
  const inputs = OPTION_ENTRIES.map(([key, { about, otherwise, default: fixed }]) => {
    const fallback = key === 'githubToken' ? GITHUB_TOKEN : fixed
    const description = fallback === undefined && otherwise ? `${about} Default: ${otherwise}.` : about
    return [inputName(key), { description, required: false, default: fallback }]
  })
  const metadata = {
    name: 'artifact-gate',
    description: 'Gate pull requests and releases on Spectra Assure supply-chain analysis, and say what to fix.',
    branding: { icon: 'shield', color: 'blue' },
    inputs: Object.fromEntries(inputs),
    outputs: Object.fromEntries(Object.entries(OUTPUTS).map(([name, description]) => [name, { description }])),
    runs: { using: 'node24', main: 'dist/action/index.js' },
  }
  return `# Generated from src/core/options/table.ts by \`npm run generate\`.\n${stringify(metadata, { lineWidth: 0 })}`
}
