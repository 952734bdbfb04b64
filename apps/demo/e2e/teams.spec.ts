import { linkCode } from './support/link.js'
import { pause, press, type } from './support/player.js'
import { expect, expectAccessible, test } from './support/test.js'

test('three teams take turns, undo across a word and a reload, and are ranked', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 })
  await page.goto(`#/teams/${linkCode(['banana', 'ox'], { title: 'Friday quiz' })}`)
  await page.getByLabel('Number of teams').selectOption('3')
  await page.getByLabel('Team 1').fill('<b>Owls')
  await expectAccessible(page)
  await page.keyboard.press('Enter')

  const teams = page.getByRole('list', { name: 'Points' }).getByRole('listitem')
  const expectPoints = (...points) => expect(teams.locator('b')).toHaveText(points.map(String))
  await type(page, 'aaz')
  await expectPoints(3, 0, 0)
  await expect(page.locator('[aria-current]')).toContainText('Team 3')
  await expect(page.getByText('Team 2: plus 0, now 0. Next: Team 3.')).toBeAttached()
  await expectAccessible(page)
  await page.getByLabel('The whole word').fill('banana')
  await page.keyboard.press('Enter')
  await expectPoints(3, 0, 6)

  await press(page, 'New word')
  await page.reload()
  await expect(page.getByText('Word 2 of 2')).toBeVisible()
  await press(page, 'Undo')
  await pause(page)
  await press(page, 'Undo')
  await expectPoints(3, 0, 0)
  await type(page, 'nb')
  await press(page, 'New word')
  await type(page, 'ox')
  await expectPoints(7, 1, 6)
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBeLessThanOrEqual(0)

  await press(page, 'Final ranking')
  await expect(page.getByRole('heading', { name: 'Ranking' })).toBeFocused()
  await expect(page.getByRole('listitem')).toHaveText(['1. <b>Owls 7', '2. Team 3 6', '3. Team 2 1'])
  await expectAccessible(page)
  await press(page, 'New match')
  await page.getByRole('dialog').getByRole('button', { name: 'New match' }).click()
  await expect(page.getByLabel('Team 1')).toHaveValue('<b>Owls')
})

test('six long names fit a projector, whole and with their points', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 })
  await page.goto(`#/teams/${linkCode(['banana'])}`)
  await page.getByLabel('Number of teams').selectOption('6')
  for (let team = 1; team <= 6; team++) await page.getByLabel(`Team ${team}`).fill(`The Golden Eagles ${team}B`)
  await page.keyboard.press('Enter')
  await type(page, 'a')
  for (const part of await page.locator('.teams-points :is(bdi, b)').all()) {
    await expect(part).toBeInViewport({ ratio: 0.99 })
    expect(await part.evaluate((each) => each.scrollWidth - each.clientWidth)).toBeLessThanOrEqual(0)
  }
})
