import { APP } from '../support/workflow.js'
import { openInProcess } from './in-process.js'
import { RARE_HISTORIES } from './rare.js'
import { Player } from './player.js'

test.each(RARE_HISTORIES)('the history $name ends with $heldAtTheEnd', async (history) => {
  const driver = openInProcess()
  await new Player(driver, history, {}).play()
  const held = driver.portal.versions(APP.project, APP.package).map(({ version }) => version)
  expect(held.join(' ')).toBe(history.heldAtTheEnd)
})
