import { entriesOf, turnTo } from './support/site.js'
import { expect, test } from './support/test.js'

/** Shows a story, and waits for its play function and for axe. */
const run = (page, storyId) =>
  page.evaluate(
    (storyId) =>
      new Promise((resolve) => {
        const channel = __STORYBOOK_ADDONS_CHANNEL__
        const faults = []
        channel.once('playFunctionThrewException', ({ message }) => faults.push(message))
        channel.on('storyFinished', (finished) => {
          if (finished.storyId !== storyId) return
          const [axe] = finished.reporters
          resolve({ status: finished.status, faults, violations: axe?.result.violations.map(({ id }) => id) })
        })
        channel.emit('setCurrentStory', { storyId, viewMode: 'story' })
      }),
    storyId,
  )

for (const globals of ['lang:en', 'lang:he;theme:dark']) {
  test(`every story passes its play function and axe, with ${globals}`, async ({ page, site }) => {
    await turnTo(page, site, entriesOf('docs')[0], globals)
    const stories = entriesOf('story')
    expect(stories.length).toBeGreaterThan(40)
    for (const { id } of stories) {
      expect.soft(await run(page, id), id).toEqual({ status: 'success', faults: [], violations: [] })
    }
  })
}

test("no letter is one of Storybook's shortcuts, after a story was open", async ({ page, open }) => {
  const frame = await open('/story/hangman--playable&args=words:abcdefghijklmnopqrstuvwxyz')
  await frame.getByRole('img', { name: /^Word/ }).click()
  await page.keyboard.type('abcdefghijklmnopqrstuvwxyz')
  await expect(frame.locator('.hangman-result')).toContainText('You won!')

  await page.getByRole('link', { name: 'Introduction' }).click()
  const game = frame.locator('.manual-card .hangman').first()
  for (const wins of [1, 2]) {
    await expect(game).toHaveAttribute('data-status', 'playing')
    const isDessert = (await game.getByRole('img', { name: /^Word/ }).locator('.hangman-slot').count()) > 5
    await game.getByRole('img', { name: /^Word/ }).click()
    await page.keyboard.type(isDessert ? 'crme bul' : 'mreact')
    await expect(game).toContainText(`Wins ${wins}`)
    await game.getByRole('button', { name: 'New word' }).click()
  }
  expect(page.url()).not.toContain('globals')
})

test("a story follows Storybook's controls and the toolbar, and so does its code", async ({ page, open }) => {
  const frame = await open('/story/parts-maskedword--found')
  await page.locator('#control-words').fill('owl')
  await expect(frame.getByRole('img')).toHaveAccessibleName('Word: O, W, L')
  await page.getByLabel('Language', { exact: true }).selectOption('fr')
  await expect(frame.getByRole('img')).toHaveAccessibleName(/^Mot/)
  await page.getByRole('tab', { name: 'Code' }).click()
  await expect(page.getByRole('tabpanel', { name: 'Code' })).toContainText("useHangman({ words: ['owl'], locale: fr })")
})

test("Storybook's controls for `rounds` and `timeLimitMs` give a game that plays", async ({ page, open }) => {
  const frame = await open('/story/hangman--playable&args=words:owl;rounds:3')
  await expect(page.locator('#control-rounds')).toHaveValue('3')
  await expect(page.locator('#set-rounds, #set-timeLimitMs')).toHaveCount(0)
  const isPlaying = () => expect(frame.locator('.hangman')).toHaveAttribute('data-status', 'playing')
  for (const [limit, shown] of [
    ['10000', /0:(10|0\d)/],
    ['300000', /5:00|4:\d\d/],
  ]) {
    await page.locator('#control-timeLimitMs').selectOption(limit)
    await expect(frame.locator('.hangman-timer')).toContainText(shown)
    await isPlaying()
  }
  await page.locator('#control-timeLimitMs').selectOption('none')
  await expect(frame.locator('.hangman-timer')).toHaveCount(0)
  await page.locator('#control-rounds').selectOption('all')
  await page.getByRole('tab', { name: 'Code' }).click()
  await expect(page.getByRole('tabpanel', { name: 'Code' })).toContainText('rounds="all"')
  await frame.getByRole('button', { name: 'Give up' }).click()
  await expect(frame.getByRole('button', { name: 'Play again' })).toBeVisible()
})
