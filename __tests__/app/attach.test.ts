import { attachEvidence } from '../../src/app/release/attach.js'
import { newArtifact } from '../../src/app/run.js'

test('a file of 2 GiB is explained before any of the evidence is sent', async () => {
  const artifact = newArtifact({ project: 'app', package: 'app.tgz', version: 'v1' })
  const files = [
    { name: 'report.spdx.json', size: 1 },
    { name: 'report.rl-safe', size: 2 * 1024 ** 3 },
  ]
  await expect(attachEvidence({}, {}, { artifact, name: 'app.tgz', files }, 'pass')).rejects.toMatchObject({
    message: expect.stringMatching(/report.rl-safe has .* under 2 GiB/),
    remedy: expect.stringContaining('`report-dir`'),
  })
  expect(artifact.attached).toEqual([])
})
