import { linkCode } from './support/link.js'
import { giveUpAndConfirm, pause, press, pressTwice, TWICE, type } from './support/player.js'
import { expect, test } from './support/test.js'

const button = (page, name) => page.getByRole('button', { name, exact: true })
const code = linkCode(['banana', 'ox', 'owl'])

/** For each page, a way through it. `twice` presses a control twice, and fails if the second press does anything. */
const VISITS = {
  async Play(page, twice) {
    await page.goto('')
    await twice(button(page, 'Give up'))
    await twice(button(page, 'New word'))
  },
  async 'Daily word'(page, twice) {
    await page.goto('#/daily')
    await press(page, 'Give up')
    await twice(button(page, 'Yes'))
  },
  async 'Two players'(page, twice) {
    await page.goto('#/duel')
    await page.getByLabel('Secret word or phrase').fill('ox')
    await twice(button(page, 'Start guessing'))
    await type(page, 'ox')
    await twice(page.locator('.stage-actions .primary'))
    await pause(page)
    await press(page, 'Reset the score')
    await twice(button(page, 'Undo'))
  },
  async 'Guess my word'(page, twice) {
    await page.goto('#/guess')
    await twice(button(page, 'Start'))
    for (const name of ['No', 'No', 'Undo']) {
      await page.locator('.guess-question b').waitFor()
      await twice(button(page, name))
    }
  },
  async 'A class game'(page, twice) {
    await page.goto(`#/game/${linkCode(['ox'], { seconds: 60 })}`)
    await twice(button(page, 'Start'))
    await giveUpAndConfirm(page)
    await twice(button(page, 'Summary'))
    await twice(button(page, 'Replay the lost words'))
  },
  async 'Make a game'(page, twice) {
    await page.goto(`#/make/${linkCode([{ word: 'owl', hint: 'bird' }, 'ox'])}`)
    await twice(button(page, 'Swap words and hints'))
    await twice(button(page, 'Remove: ox'))
  },
  async Results(page, twice) {
    const lesson = linkCode(['ox'])
    await page.goto(`#/game/${lesson}`)
    await type(page, 'ox')
    await press(page, 'Summary')
    await page.getByLabel('Your name').fill('Ana')
    await press(page, 'Hand in')
    const result = await page.getByLabel('Link to your result').inputValue()
    await page.goto(`#/make/${lesson}`)
    await page.getByRole('region', { name: 'The class’s results' }).getByRole('textbox').fill(result)
    await twice(button(page, 'Add to the table'))
  },
  async Teams(page, twice) {
    await page.goto(`#/teams/${code}`)
    await twice(page.locator('.teams-form .primary'))
    await type(page, 'anz')
    await twice(button(page, 'Undo'))
    await twice(button(page, 'Ranking'))
    await twice(page.locator('.teams-ranking .button').first())
  },
}

test.use({ viewport: { width: 360, height: 640 } })

for (const [name, visit] of Object.entries(VISITS)) {
  for (const way of TWICE) {
    test(`${name}: a second ${way} does nothing`, ({ page }) => visit(page, (control) => pressTwice(control, way)))
  }
}

test('a press counts at once if the player has moved the focus, though no timer has run in between', async ({
  page,
}) => {
  await page.clock.install()
  await page.goto('#/guess')
  await press(page, 'Start')
  const letter = await page.locator('.guess-question b').textContent()
  await page.clock.pauseAt(Date.now() + 60_000)
  await page.getByRole('checkbox', { name: 'Place 1' }).press('Space')
  await button(page, 'Yes, where marked').press('Enter')
  await expect(page.locator(`.hangman-key[data-letter="${letter}"]`)).toHaveAttribute('data-state', 'hit')
})
