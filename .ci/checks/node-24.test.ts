// The other tests start the bundles with `process.execPath`, so this holds for those too.
test('the tests run on Node 24', () => {
  expect(process.version).toMatch(/^v24\./)
})
