export default {
  testEnvironment: 'node',
  roots: ['<rootDir>/__tests__'],
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '^.+\\.ts$': ['@swc/jest', { jsc: { target: 'es2023', experimental: { keepImportAttributes: true } } }],
  },
  // An end-to-end test waits for about half of its time, so two of them fill a core.
  maxWorkers: 4,
  testSequencer: '<rootDir>/__tests__/support/sequencer.js',
  testTimeout: 120_000,
}
