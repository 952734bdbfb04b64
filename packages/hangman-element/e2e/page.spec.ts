import { expect } from '@playwright/test'
import { expectWord, key, play } from '../../hangman-react/e2e/visitor.js'
import { onGame, SCRIPT, test } from './host/test.js'

test('methods play, and events leave an outer shadow root in order', async ({ page, open }) => {
  await open(`${SCRIPT}<div></div>`)
  const heard = await page.evaluate(() => {
    const heard = []
    addEventListener('hangman-round-start', ({ detail }) => heard.push(`start ${detail.view.slots.length}`))
    addEventListener('hangman-move', ({ detail }) => heard.push(`${detail.move.type} ${detail.view.lives}`))
    addEventListener('hangman-round-end', ({ detail }) => heard.push(`end ${detail.view.answer.id}`))
    addEventListener('hangman-finish', ({ detail }) => heard.push(detail.results.map(({ status }) => status).join()))
    const words = ['cat', 'ox'].map((word, id) => ({ word, id }))
    const game = Object.assign(document.createElement('hangman-game'), { words, shuffle: false, rounds: 'all' })
    document.querySelector('div').attachShadow({ mode: 'open' }).append(game)
    game.guess('z')
    game.reveal()
    game.solve('cat')
    game.newWord()
    game.surrender()
    game.replayLost()
    return heard
  })
  expect(heard.join('; ')).toBe(
    'start 3; guess 5; reveal 4; solve 4; end 0; start 2; surrender 6; end 1; won,lost; start 2',
  )
})

test('a move in the page, a time outside it and another document all keep the game', async ({ page, open }) => {
  await open(`${SCRIPT}<hangman-game words="cart" time-limit-ms="60000" capture-keys="page"></hangman-game>
    <aside></aside><iframe srcdoc="<html lang=en><body>" width="500" height="700"></iframe>`)
  await play(page, 'c')
  const game = await page.locator('hangman-game').elementHandle()
  await game.evaluate((element) => document.querySelector('aside').append(element))
  await play(page, 'a')

  await game.evaluate((element) => element.remove())
  const left = await game.evaluate((element) => element.getTimeLeft())
  await page.keyboard.type('zyx', { delay: 30 })
  expect(await game.evaluate((element) => element.getTimeLeft())).toBe(left)
  await game.evaluate((element) => document.body.prepend(element))
  await expect(page.getByRole('img', { name: 'Misses: 0 of 6' })).toBeVisible()
  await expectWord(page, 'CA__')

  await game.evaluate((element) => frames[0].document.body.append(element))
  const frame = page.frameLocator('iframe')
  await expect(frame.locator('.hangman')).toHaveCSS('display', 'grid')
  await key(frame, 'r').click()
  await expectWord(frame, 'CAR_')
})

test('the script can be loaded twice, asks for nothing, and leaves no global', async ({ page, open }) => {
  const requests = []
  page.on('request', (request) => requests.push(new URL(request.url()).pathname))
  // In Firefox, Playwright adds a global of its own.
  await open(`<script>const before = Object.keys(window)</script>
    ${SCRIPT}<hangman-game words="ox"></hangman-game>${SCRIPT}
    <script>document.title = Object.keys(window).filter((name) => !before.includes(name) && !name.startsWith('__pw')).join() || 'None'</script>`)
  await play(page, 'ox')
  await expectWord(page, 'OX')
  await expect(page).toHaveTitle('None')
  expect(new Set(requests.filter((path) => path.startsWith('/')))).toEqual(new Set(['/page', '/hangman-element.js']))
})

test('it looks and plays the same under the strictest policy, a reset, and an old encoding', async ({ page, open }) => {
  async function look(before, more) {
    await open(`${before}${SCRIPT}<hangman-game words="r&#233;" lang="de" allow-solve></hangman-game>`, more)
    await play(page, 'ze')
    await expectWord(page, '_É')
    await expect(key(page, 'ß')).toBeVisible()
    return page.locator('.hangman :is(button, input, .hangman-slot)').evaluateAll((all) =>
      all.map((element) => {
        const { color, backgroundColor, borderRadius } = getComputedStyle(element)
        return [element.offsetWidth, element.offsetHeight, color, backgroundColor, borderRadius].join()
      }),
    )
  }
  const plain = await look('')
  const policy = "default-src 'none'; script-src 'self'; img-src data:; require-trusted-types-for 'script'"
  expect(await look('', { policy })).toEqual(plain)
  expect(await look('<style>* { margin: 0; border: 0 } button { all: unset !important }</style>')).toEqual(plain)
  expect(await look('', { charset: 'windows-1252' })).toEqual(plain)
})

test('the page’s font, colour, variables, parts and theme reach in', async ({ page, open }) => {
  await open(`${SCRIPT}<style>
    body { font: 20px monospace; color: rgb(1, 2, 3); --hangman-hit: rgb(4, 5, 6) }
    hangman-game::part(key miss) { color: rgb(7, 8, 9) }
    hangman-game::part(gallows) { width: 50px }
    hangman-game::part(button primary) { border-radius: 1px }
  </style><hangman-game words="a"></hangman-game>`)
  await expect(key(page, 'b')).toHaveCSS('color', 'rgb(1, 2, 3)')
  await expect(key(page, 'b')).toHaveCSS('font-family', 'monospace')
  await onGame(page, (game) => game.focus())
  await page.keyboard.type('za')
  await expect(key(page, 'a')).toHaveCSS('background-color', 'rgb(4, 5, 6)')
  await expect(key(page, 'z')).toHaveCSS('color', 'rgb(7, 8, 9)')
  await expect(page.locator('.hangman-gallows')).toHaveCSS('width', '50px')
  await expect(page.getByRole('button', { name: 'New word' })).toHaveCSS('border-top-left-radius', '1px')
  await onGame(page, (game) => game.classList.add('hangman-playful'))
  await expect(page.locator('.hangman')).toHaveCSS('background-color', 'rgb(255, 248, 225)')
})

test('it hears the page’s keys from a dialog of its own, and none from another', async ({ page, open }) => {
  await open(`${SCRIPT}<dialog open><hangman-game words="cat" capture-keys="page"></hangman-game>
    <button>Inside</button></dialog><div role="dialog"><button>Outside</button></div>`)
  await play(page, 't')
  await page.getByText('Outside').press('c')
  await page.getByText('Inside').press('a')
  await expectWord(page, '_AT')
})

test('a screen reader hears the pattern, and each move', async ({ page, open }) => {
  await open(`${SCRIPT}<hangman-game words="banana"></hangman-game>`)
  await expect(page.getByRole('status')).toBeEmpty()
  await page.getByRole('toolbar').getByRole('button', { name: 'A', exact: true }).click()
  await expect(page.getByRole('img', { name: 'Word: blank, A, blank, A, blank, A' })).toBeVisible()
  await expect(page.getByRole('status')).toHaveText(/A.*blank, A, blank, A, blank, A.*6/)
})

test('the Enter that confirms an IME in Safari submits nothing', async ({ page, open }) => {
  await open(`${SCRIPT}<hangman-game words="cat" allow-solve></hangman-game>`)
  const field = page.getByLabel('The whole word')
  await field.fill('cat')
  await field.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 })
  await expectWord(page, '___')
  await field.dispatchEvent('keydown', { key: 'Enter', keyCode: 13 })
  await expectWord(page, 'CAT')
})
