import { choose, fixture, pause, press, store, word } from './support/player.js'
import { expect, expectAccessible, test } from './support/test.js'

const question = (page) => page.locator('.guess-question b')
const says = (page) => page.locator('.stage-hint')

async function start(page, secret) {
  await page.goto('#/guess')
  await page.getByRole('combobox').selectOption(`${secret.length}`)
  await page.locator('form').getByRole('button').press('Enter')
}

/** Answers truthfully, by keyboard, until the round is over. */
async function answerAll(page, secret) {
  const board = page.locator('.hangman')
  while ((await board.getAttribute('data-status')) === 'playing') {
    const letter = await question(page).textContent()
    for (const [place, own] of [...secret].entries()) {
      if (own === letter) await page.getByRole('checkbox', { name: new RegExp(` ${place + 1}$`) }).press('Space')
    }
    if (!secret.includes(letter)) await pause(page)
    await page.locator('.stage-actions .primary').press('Enter')
    await expect(page.locator(`.hangman-key[data-letter="${letter}"]`)).not.toHaveAttribute('data-state', 'unused')
  }
}

test.use({ viewport: { width: 320, height: 640 } })

test('finds a word after a mistaken answer was undone, across a reload', async ({ page }) => {
  await start(page, 'elephant')
  const first = await question(page).textContent()
  await expect(page.locator('.hangman')).toBeFocused()
  await page.getByRole('checkbox', { name: 'Place 2' }).check()
  await expectAccessible(page)
  await press(page, 'Yes, where marked')
  await page.reload()
  await expect(word(page)).toHaveAccessibleName(new RegExp(`^Word: blank, ${first}, blank`))

  await press(page, 'Undo')
  await expect(question(page)).toHaveText(first)
  await page.getByRole('checkbox', { name: 'Place 2' }).uncheck()
  await answerAll(page, 'elephant')
  await expect(says(page)).toHaveText('I found your word!')
  await expect(page.getByRole('button', { name: 'Another word' })).toBeFocused()
  await pause(page)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('combobox')).toBeFocused()
})

test('takes back unsent marks one by one, and only then an answer', async ({ page }) => {
  const place = (number) => page.getByRole('checkbox', { name: `Place ${number}` })
  const marks = page.getByRole('checkbox', { checked: true })
  await start(page, 'banana')
  await place(1).check()
  await press(page, 'Undo')
  await expect(place(1)).not.toBeChecked()

  const first = await question(page).textContent()
  await press(page, 'No')
  await place(5).check()
  await place(2).check()
  await press(page, 'Undo')
  await expect(marks).toHaveAccessibleName('Place 5')
  await pause(page)
  await press(page, 'Undo')
  await expect(marks).toHaveCount(0)
  await expect(page.locator(`.hangman-key[data-letter="${first}"]`)).toHaveAttribute('data-state', 'miss')
  await pause(page)
  await press(page, 'Undo')
  await expect(question(page)).toHaveText(first)
})

test('brings back the question of a saved answer, though it would now ask another', async ({ page }) => {
  await store(page, { guess: fixture('pages/guess/fixtures/guess-v1.json').replace('"letter":"a"', '"letter":"z"') })
  await page.goto('#/guess')
  await press(page, 'Undo')
  await expect(question(page)).toHaveText('z')
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(3)
})

test('goes on with a word that it does not know, and owns its defeat', async ({ page }) => {
  await store(page, { guess: fixture('pages/guess/fixtures/guess-v1.json').replace('1,3,5', '0,1,2') })
  await page.goto('#/guess')
  await expect(says(page)).toContainText('No word I know fits')
  await answerAll(page, 'aaaqxj')
  await expect(says(page)).toHaveText('You win! I am out of lives.')
  await press(page, 'Undo')
  await expect(question(page)).toBeVisible()
})

test.describe('in Hebrew', () => {
  test.use({ locale: 'he' })

  test('counts the places from the right, each under its own blank', async ({ page }) => {
    await start(page, 'היפופוטמ')
    await expect(question(page)).toBeVisible()
    const middles = (selector) =>
      page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().x + one.offsetWidth / 2))
    const [boxes, blanks] = [await middles('.guess-places input'), await middles('.hangman-slot')]
    expect(boxes).toEqual(boxes.toSorted((a, b) => b - a))
    expect(boxes.map((middle, place) => Math.abs(middle - blanks[place]) < 2)).toEqual(Array(8).fill(true))
    await expectAccessible(page)
    await answerAll(page, 'היפופוטמ')
    await expect(word(page)).toHaveText('היפופוטם')
  })
})

test.describe('in Spanish', () => {
  test.use({ locale: 'es' })
  const LIST = /frequent-es/
  const countIn = async (text) => Number(/([\d.]+) palabra/.exec(await text.textContent())?.[1].replace('.', ''))

  test('fetches the frequent words for this page only, credits them, and finds an everyday word', async ({ page }) => {
    const fetched = []
    page.on('request', (request) => request.url().includes('frequent-') && fetched.push(request.url()))
    await page.goto('')
    await expect(word(page)).toBeVisible()
    expect(fetched).toEqual([])

    await page.goto('#/guess')
    const credit = await page.getByRole('link', { name: /licencia/ }).getAttribute('href')
    expect(await (await page.request.get(credit)).text()).toMatch(/Buchmeier[^]+Hermit Dave[^]+Section 3/)
    await start(page, 'amigo')
    await answerAll(page, 'amigo')
    await expect(page.locator('.hangman')).toHaveAttribute('data-status', 'won')
    expect(fetched).toEqual([expect.stringMatching(LIST)])

    // The same worker serves the Play page, where a word of the list must never come up.
    await page.goto('#/')
    await page.getByRole('button', { name: 'Consejo' }).click()
    await expect.poll(() => countIn(page.locator('.coach-note'))).toBeLessThan(100)
  })

  test('plays on when the list cannot be fetched, and takes it up in mid-round', async ({ page }) => {
    const fitting = () => countIn(says(page))
    await page.route(LIST, (route) => route.abort())
    await start(page, 'amigo')
    await expect(page.getByRole('alert')).toContainText('conozco pocas palabras')
    const first = await question(page).textContent()
    expect(await fitting()).toBeLessThan(100)
    await page.getByRole('checkbox').first().check()
    await expectAccessible(page)

    await page.unroute(LIST)
    await page.getByRole('alert').getByRole('button').click()
    await expect.poll(fitting).toBeGreaterThan(500)
    await expect(page.getByRole('alert')).toBeHidden()
    await expect(question(page)).toHaveText(first)
    await expect(page.getByRole('checkbox').first()).toBeChecked()
  })

  test.describe('with the site stored', () => {
    test.use({ serviceWorkers: 'allow' })

    test('has the list offline only once it was used', async ({ page, context }) => {
      await page.goto('')
      await page.waitForFunction(() => navigator.serviceWorker.controller)
      await context.setOffline(true)
      await start(page, 'amigo')
      await expect(page.getByRole('alert')).toContainText('conozco pocas palabras')

      await context.setOffline(false)
      await page.reload()
      await expect.poll(() => countIn(says(page))).toBeGreaterThan(500)
      await context.setOffline(true)
      await page.reload()
      await expect.poll(() => countIn(says(page))).toBeGreaterThan(500)
    })
  })
})

test('says which accented letters count in the words’ language', async ({ page }) => {
  await page.goto('#/guess')
  await expect(page.locator('.guess-form')).toContainText('Accents do not count.')
  await choose(page, { 'Word language': 'pl' })
  await expect(page.locator('.guess-form')).toContainText('letters of their own: ą ć ę ł ń ó ś ź ż.')
})
