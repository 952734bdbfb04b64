import { readFileSync } from 'node:fs'
import { linkCode } from './support/link.js'
import { fixture, giveUpAndConfirm, press, store, type } from './support/player.js'
import { scan } from './support/scan.js'
import { expect, expectAccessible, test } from './support/test.js'

/** Plays a link to its summary, giving up where there are no letters, and hands it in. */
async function handIn(pupil, link, name, rounds) {
  await pupil.goto('icon.svg')
  await pupil.goto(link)
  for (const [index, letters] of rounds.entries()) {
    await (letters ? type(pupil, letters) : giveUpAndConfirm(pupil))
    await press(pupil, index < rounds.length - 1 ? 'New word' : 'Summary')
  }
  await press(pupil, 'Hand in')
  await expect(pupil.getByRole('alert')).toContainText('Type your name first')
  await pupil.keyboard.type(name)
  const result = await pupil.getByLabel('Link to your result').inputValue()
  expect(await scan(pupil, pupil.getByRole('img', { name: 'QR code of the link' }))).toBe(result)
  await press(pupil, 'Start again')
  await pupil.getByRole('dialog').getByRole('button', { name: 'Start again' }).click()
  return result
}

test('a class hands in, and the teacher gets one table, its CSV and a game of the hard words', async ({
  page,
  context,
}) => {
  await page.goto(`#/make/${linkCode(['owl', 'cat'], { title: 'Pets' })}`)
  const link = await page.getByRole('link', { name: 'Try it' }).getAttribute('href')
  await expect(page.getByRole('link', { name: 'Play in teams' })).toHaveAttribute(
    'href',
    link.replace('#/game/', '#/teams/'),
  )

  const pupil = await context.newPage()
  const ana = await handIn(pupil, link, 'Ana', ['zowl', ''])
  const ben = await handIn(pupil, link, '=Ben', ['owl', 'cat'])
  const stranger = await handIn(pupil, `#/game/${linkCode(['ox'], { title: 'Farm' })}`, 'Cem', ['ox'])
  await pupil.goto(ben)
  await expect(pupil.getByRole('listitem')).toHaveText('=Ben · Pets · Won: 2 of 2')
  await expectAccessible(pupil)
  await pupil.close()

  const step = page.getByRole('region', { name: 'The class’s results' })
  await step.getByRole('textbox').fill(`Hi!\n> ${ana}\nagain: ${ana}.\n${stranger}\nDina: ${ben.slice(0, -9)}`)
  await page.getByRole('button', { name: 'Add to the table' }).dblclick({ delay: 100 })
  await expect(step.getByText('Results added: 1')).toBeVisible()
  await expect(step.getByRole('status').getByRole('listitem')).toHaveText([
    /^Ana · Pets · Won: 1 of 2This result is in the table already/,
    /^Cem · Farm · Won: 1 of 1It is of a game with other words/,
    /^Line 5 Dina:This result’s link is cut off/,
  ])
  await page.setViewportSize({ width: 320, height: 640 })
  await expectAccessible(page)
  await press(page, 'Add it anyway')
  await expect(step.getByRole('rowheader')).toHaveText(['Ana', 'Ana (2)', 'Lost by'])
  await press(page, 'Remove the result of Ana (2)')
  await press(page, 'Add them')
  await expect(page.getByText('Results opened in this browser')).toBeHidden()

  await page.reload()
  const rows = step.getByRole('row')
  const table = [/PupilWonowlcat/, /=Ben2\/2Won. Misses: 0Won. Misses: 0/, /Ana1\/2Won. Misses: 1Lost/, /Lost by01/]
  await expect(rows).toHaveText(table)
  await press(page, 'Remove the result of Ana')
  await expect(rows).toHaveCount(3)
  await press(page, 'Undo')
  await expect(rows).toHaveText(table)

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download as CSV')])
  expect(readFileSync(await download.path(), 'utf8')).toContain(`"'=Ben",2,2,1,1\r\n"Ana",1,2,1,0\r\n`)

  await page.getByRole('button', { name: /^Remove.*owl/ }).click()
  await expect(rows).toHaveCount(0)
  await step.getByLabel('Results of').selectOption({ index: 1 })
  await expect(rows).toHaveText(table)

  await press(page, 'Make a game of the hard words')
  await expect(page.getByLabel('Title')).toHaveValue('Hard words · Pets')
  await expect(page.getByRole('rowheader')).toHaveText(['cat'])
})

test('a damaged result says so, and those opened before are still there to copy', async ({ page }) => {
  await store(page, { received: fixture('game/result/fixtures/received-v1.json') })
  await page.goto('./#/result/1-90-abc')
  await expect(page.getByRole('alert')).toContainText('cut off or damaged')
  await expect(page.getByRole('listitem')).toHaveText('Zoë O’Neil · Animales · Won: 1 of 3 · Not played yet: 1')
  await press(page, 'Copy them all')
  await expect(page.getByText('Copied')).toBeVisible()
  const { code } = JSON.parse(fixture('game/result/fixtures/version-1.json'))
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`#/result/${code}`)
})
