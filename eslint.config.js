import js from '@eslint/js'
import globals from 'globals'
import ts from 'typescript-eslint'

const ADAPTERS = ['system', 'formats', 'ports']
const ALL_LAYERS = ['render', 'formats', 'ports', 'app', 'system', 'service', 'github', 'git']

/** What each folder of src/ may import, besides core. See docs/architecture.md. */
const MAY_IMPORT = {
  core: [],
  render: [],
  formats: [],
  ports: [],
  app: ['render', 'formats', 'ports'],
  system: ['ports'],
  service: ADAPTERS,
  github: ADAPTERS,
  git: ADAPTERS,
  wiring: ALL_LAYERS,
  action: [...ALL_LAYERS, 'wiring'],
  cli: [...ALL_LAYERS, 'wiring'],
  emulator: [],
}
const PURE = ['core', 'render', 'formats', 'ports', 'app']
const ENTRY_POINTS = ['action', 'cli']
const CAN_PARSE = { object: 'URL', property: 'canParse', message: 'It is unreliable on Node 20. Use `parseUrl`.' }

function layerRules([folder, allowed]) {
  const barred = Object.keys(MAY_IMPORT).filter((other) => ![folder, 'core', ...allowed].includes(other))
  const patterns = [{ regex: `^(\\.\\./)+(${barred.join('|')})/`, message: `${folder} may not import that layer.` }]
  if (folder !== 'action') patterns.push({ regex: '^@actions/core$', message: 'Only action imports @actions/core.' })
  if (PURE.includes(folder)) {
    patterns.push({ regex: '^node:(fs|https?|net|child_process|process)', message: 'I/O goes through a port.' })
  }
  const environment = { object: 'process', property: 'env', message: 'Only action and cli read the environment.' }
  const absence = { selector: 'NewExpression[callee.name="Absent"]', message: 'Only an adapter proves an absence.' }
  return {
    files: [`src/${folder}/**/*.ts`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-syntax': PURE.includes(folder) ? ['error', absence] : 'off',
      'no-restricted-properties': ['error', CAN_PARSE, ...(ENTRY_POINTS.includes(folder) ? [] : [environment])],
    },
  }
}

export default [
  { ignores: ['dist', 'coverage', '.ci/tools'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  ...ts.configs.recommended,
  ...ts.configs.recommendedTypeCheckedOnly.map((config) => ({ ...config, files: ['src/**/*.ts'] })),
  {
    files: ['src/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  ...Object.entries(MAY_IMPORT).map(layerRules),
]
