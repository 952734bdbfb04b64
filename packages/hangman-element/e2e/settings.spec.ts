import { expect } from '@playwright/test'
import { expectWord, key, play } from '../../hangman-react/e2e/visitor.js'
import { onGame, SCRIPT, test } from './host/test.js'

const set = (page, name, text) => onGame(page, (game, { name, text }) => game.setAttribute(name, text), { name, text })

test('attributes set the words, rules and look', async ({ page, open }) => {
  await open(`${SCRIPT}<hangman-game words="crème brûlée, owl," shuffle="false" rounds="all" figure="snowman"
    max-wrong="8" letter-case="lower" allow-solve show-summary labels='{"newWord":"Next"}'></hangman-game>`)
  await expect(page.getByRole('img', { name: 'Misses: 0 of 8' })).toBeVisible()
  await play(page, 'cremblu')
  await expectWord(page, 'crème brûlée')
  await page.getByRole('button', { name: 'Next' }).click()
  await page.getByLabel('The whole word').fill('owl')
  await expect(page.getByLabel('The whole word')).toHaveAttribute('spellcheck', 'false')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('rowheader')).toHaveText(['crème brûlée', 'owl'])
})

test('words as JSON keep their commas and hints, as text', async ({ page, open }) => {
  await open(`${SCRIPT}<hangman-game words='[{"word":"a, b","hint":"<b>&amp;lt;</b>"}]'></hangman-game>`)
  await expectWord(page, '_, _')
  await expect(page.locator('.hangman-hint')).toHaveText('<b>&lt;</b>')
})

test('properties set before the script loads win over attributes, and go on working', async ({ page, open }) => {
  await open(`<hangman-game words="zebra" max-wrong="3"></hangman-game>
    <script>Object.assign(document.querySelector('hangman-game'), { words: ['ox'], paused: true })</script>${SCRIPT}`)
  await expectWord(page, '__')
  await expect(key(page, 'o')).toBeDisabled()
  expect(await onGame(page, (game) => ((game.paused = false), game.guess('o'), game.maxWrong))).toBe(3)
  await expectWord(page, 'O_')
})

test('a change shows at once before the first move, and from the next word after it', async ({ page, open }) => {
  await open(`${SCRIPT}<hangman-game></hangman-game>`)
  await onGame(page, (game) => Object.assign(game, { words: ['ox'], maxWrong: 4 }))
  await expect(page.getByRole('img', { name: 'Misses: 0 of 4' })).toBeVisible()
  await set(page, 'words', 'cat')
  await play(page, 'c')
  await set(page, 'words', 'horse')
  await page.keyboard.type('at')
  await expectWord(page, 'CAT')
  await page.getByRole('button', { name: 'New word' }).click()
  await page.keyboard.type('h')
  await expectWord(page, 'H____')

  await set(page, 'game-id', 'second')
  await expect(page.locator('.hangman-score')).toHaveText('Wins 0 Losses 0 Lives 4')
  await set(page, 'max-wrong', '9')
  await onGame(page, (game) => (game.removeAttribute('max-wrong'), game.restart()))
  await expect(page.getByRole('img', { name: 'Misses: 0 of 6' })).toBeVisible()
})

test('an equal list, as a template sets it again and again, deals no other word', async ({ page, open }) => {
  await open(`${SCRIPT}<hangman-game words="cat, dog"></hangman-game>`)
  const roundId = () => onGame(page, (game) => ((game.words = ['cat', 'dog']), game.snapshot.roundId))
  expect(await roundId()).toBe(await roundId())
})

test('the language is the nearest one, and follows a change', async ({ page, open }) => {
  await open(`${SCRIPT}<div lang="de-AT"><hangman-game words="oso"></hangman-game></div>`)
  await expect(key(page, 'ß')).toBeVisible()
  await page.evaluate(() => (document.querySelector('div').lang = 'es_MX'))
  await expect(key(page, 'ñ')).toBeVisible()
  await expect(page.locator('.hangman')).toHaveAttribute('lang', 'es')
  await set(page, 'lang', 'en')
  await set(page, 'alphabet', 'polish')
  await expect(key(page, 'ł')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Give up' })).toBeVisible()
})

test('a language without a locale gets English labels, and the keys that its words need', async ({ page, open }) => {
  await open(`${SCRIPT}<hangman-game lang="tlh" words="ёжик, мышь"></hangman-game>`)
  await expect(key(page, 'ж')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Give up' })).toBeVisible()
})

test('English words on a Japanese page get Japanese labels and English keys', async ({ page, open }) => {
  await open(`${SCRIPT}<div lang="ja"><hangman-game words="cat, owl"></hangman-game></div>`)
  await expect(key(page, 'w')).toBeVisible()
  await expect(page.locator('.hangman')).toHaveAttribute('lang', 'ja')
})

test('each bad setting is named with its remedy, and mending it loses nothing', async ({ page, open }) => {
  await open(`${SCRIPT}<hangman-game words="cat"></hangman-game>`)
  await play(page, 'c')
  for (const [name, bad, good, message] of [
    ['max-wrong', 'lots', '6', 'max-wrong="lots" cannot be read. Use a number.'],
    ['figure', '<b>', 'flower', 'figure="<b>" cannot be read. Use one of: gallows, snowman, flower, balloons.'],
    ['words', "['cat']", 'cat', 'That is not valid JSON.'],
    ['words', '{"word":"cat"}', 'cat', 'Use words with commas between them, or an array.'],
    ['sounds', 'no', 'false', 'Use "true" or "false"'],
    ['rounds', 'some', '', 'Use a number, or "all".'],
    ['labels', '{"giveUp":1}', '{}', 'an object of texts'],
    ['alphabet', 'constructor', 'english', 'english, estonian'],
    ['locale', 'de', '', 'name a language with lang'],
  ]) {
    await set(page, name, bad)
    await expect(page.getByRole('alert')).toContainText(message)
    await set(page, name, good)
    await expectWord(page, 'C__')
  }
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('what the rules refuse is shown too', async ({ page, open }) => {
  const settings = ['words="привет"', 'words="a" max-wrong="0"', 'words="[null, 1]"', `words="a" alphabet='{}'`]
  await open(SCRIPT + settings.map((each) => `<hangman-game ${each}></hangman-game>`).join(''))
  await expect(page.getByRole('alert')).toHaveText([
    /letter "п".*"en" alphabet/,
    /1 to 99/,
    /Not a word/,
    /Not an alphabet/,
  ])
})

test('a source that fails is the player’s to try again', async ({ page, open }) => {
  await open(`${SCRIPT}<hangman-game></hangman-game>`)
  await onGame(page, (game) => {
    let asked = 0
    game.words = async () => (asked++ ? 'ox' : Promise.reject(new Error('Secret detail')))
  })
  await expect(page.getByRole('alert')).not.toContainText('Secret detail')
  await page.getByRole('button', { name: 'Try again' }).click()
  await expectWord(page, '__')
})

test('a storage key brings the game back', async ({ page, open }) => {
  await open(`<hangman-game words="cat, cow" storage-key="pets"></hangman-game>${SCRIPT}`)
  await play(page, 'c')
  await page.reload()
  await expectWord(page, 'C__')
})

test('a list that was turned into text before the script loaded names that cause', async ({ page, open }) => {
  await open(`<hangman-game words="cat,[object Object]"></hangman-game>${SCRIPT}`)
  await expect(page.getByRole('alert')).toContainText('before this script has loaded')
})

test('a timed lesson waits for Start, shows its progress, and goes on from onSave’s save', async ({ page, open }) => {
  const tag =
    '<hangman-game words="ox, cat" rounds="all" shuffle="false" time-limit-ms="60000" wait-for-start show-progress loading></hangman-game>'
  await open(SCRIPT + tag)
  await onGame(page, (game) => Object.assign(game, { loading: false, onSave: (save) => (window.save = save) }))
  await page.getByRole('button', { name: 'Start' }).click()
  await page.keyboard.type('ox')
  await page.getByRole('button', { name: 'New word' }).click()
  await page.keyboard.type('a')
  const save = await page.evaluate(() => JSON.stringify(window.save))

  await open(SCRIPT + tag)
  await set(page, 'initial-save', save)
  await set(page, 'loading', 'false')
  await expect(page.locator('.hangman-progress')).toHaveText('Word 2 of 2')
  await page.getByRole('button', { name: 'Start' }).click()
  await expectWord(page, '_A_')
})
