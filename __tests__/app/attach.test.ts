import { Attacher } from '../../src/app/release/attach.js'

test('a file of 2 GiB is explained before any of the evidence is sent', async () => {
  const ref = { project: 'app', package: 'app.tgz', version: 'v1' }
  const files = [
    { name: 'report.spdx.json', size: 1 },
    { name: 'report.rl-safe', size: 2 * 1024 ** 3 },
  ]
  await expect(new Attacher().reports({ ref, name: 'app.tgz', files })).rejects.toMatchObject({
    message: expect.stringMatching(/report.rl-safe has .* under 2 GiB/),
    remedy: expect.stringContaining('`report-dir`'),
  })
})
