import type { Page } from '@playwright/test'
import { joinRoom } from 'hangman-core/remote'
import { linkCode } from './support/link.js'
import { confirm, expectTable, joinAs, openRoom, PHONE, players, test } from './support/live.js'
import { backupFrom, box, expectKept, openList, showLists } from './support/maker.js'
import { giveUpAndConfirm, pause, press, pressTwice, TWICE, type, word } from './support/player.js'
import { scan } from './support/scan.js'
import { expect, expectAccessible } from './support/test.js'

test.describe.configure({ timeout: 240_000 })

const expectWord = (page: Page, letters: string) => expect(word(page)).toHaveText(letters)

async function pressLater(page: Page, name: string) {
  await pause(page)
  await press(page, name)
}

test('a race: joining by QR code and by typing, a reload, a killed server, and the results', async ({
  device,
  server,
}) => {
  const teacher = await device()
  const code = await openRoom(teacher, 'Race', [{ word: 'zebra', hint: 'Has stripes' }, 'ox', 'owl'], {
    title: 'Class 4',
    figure: 'flower',
  })
  expect(await teacher.evaluate(() => isSecureContext)).toBe(false)
  await expectAccessible(teacher)
  const link = await scan(teacher, teacher.getByRole('img', { name: 'QR code of the link' }))
  const ana = await joinAs(await device(PHONE), link, 'Ana')
  await expect(ana.getByRole('heading', { name: 'You are in, Ana!' })).toBeVisible()
  await expectAccessible(ana)

  const ben = await device({ ...PHONE, colorScheme: 'dark' })
  await ben.goto('#/join')
  await press(ben, 'Join')
  await expect(ben.getByRole('alert')).toContainText('Type the whole code')
  await expectAccessible(ben)
  await ben.getByLabel('Code').fill('bbbbbb')
  await ben.getByLabel('Your name').fill('Ben')
  await ben.keyboard.press('Enter')
  await expect(ben.getByRole('alert')).toHaveText('There is no room with this code')
  await pressLater(ben, 'Change the code or the name')
  await ben.getByLabel('Code').fill(` ${code.toLowerCase().replace('-', ' ')}`)
  await expect(ben.getByLabel('Your name')).toHaveValue('Ben')
  await pressLater(ben, 'Join')
  await expect(players(teacher)).toHaveText(['Ana', 'Ben'])

  await pressLater(teacher, 'Start')
  await type(ana, 'zebra')
  await type(ben, 'zq')
  await expect(players(teacher)).toHaveText(['1. Ana 690', '2. Ben 1/5 0'])
  await expect(teacher.getByText('Has stripes', { exact: true })).toBeVisible()
  await expectWord(teacher, '')
  expect(await teacher.content()).not.toContain('zebra')
  await expectAccessible(teacher)
  await expectAccessible(ben)

  await ben.reload()
  await expectWord(ben, 'z')
  await server.kill()
  await type(ben, 'e')
  await expect(ben.locator('[data-letter=e][data-pending]')).toBeVisible()
  await expect(teacher.getByRole('alert')).toContainText('The server does not answer')
  await server.start()
  await expectWord(ben, 'ze')
  await type(ben, 'bra')
  await expect(players(teacher)).toHaveText(['1. Ana 690', '2. Ben 587'])
  await expect(teacher.locator('.host-answer b')).toHaveText('zebra')

  // Ben is too slow for the second word, and the teacher ends the game during the third.
  await pressLater(teacher, 'Next word')
  await type(ana, 'ox')
  await expect(players(teacher).first()).toContainText('1380')
  await pressLater(teacher, 'Next word')
  await expect(teacher.getByText('Previous word: ox')).toBeVisible()
  await pressLater(teacher, 'Hide the ranking')
  await teacher.reload()
  await expect(players(teacher)).toHaveText(['Ana 0/3', 'Ben 0/3'])
  await confirm(teacher, 'End the game')
  await pressLater(ana, 'Summary')
  await expect(ana.getByRole('dialog')).toContainText('zebra')

  await confirm(teacher, 'Erase the room')
  await expectTable(teacher, [/^Ana2\/3/, /^Ben1\/3/])
  await expect(teacher.getByRole('list', { name: 'Live rooms' })).toBeHidden()
  await expect(ben.getByRole('alert')).toHaveText('There is no room with this code')
  await expect(teacher.locator('.results-hard-words bdi')).toHaveText(['owl', 'ox'])
  expect((await backupFrom(teacher, 'Download as CSV')).split('\r\n').slice(1, 3)).toEqual([
    '"Ana",2,3,1,1,0',
    '"Ben",1,3,1,0,0',
  ])
})

test('homework reaches the table after the tab was closed: once each, growing, and before an erase', async ({
  device,
}) => {
  const closed = await device()
  const code = await openRoom(closed, 'At their own pace', ['ox', 'owl', 'cat'])
  const teacher = await closed.context().newPage()
  await closed.close()
  const name = 'Maximiliane Hohenzollern-Sigmaringen III'
  const first = await joinAs(await device(), `#/join/${code}`, name)
  await type(first, 'ox')
  const second = await joinAs(await device(), `#/join/${code}`, name)
  await giveUpAndConfirm(second)
  await expectWord(second, 'ox')

  await teacher.goto('#/make')
  await expectTable(teacher, [/…II \(2\).*0\/3/, /III.*1\/3/])
  await teacher.getByRole('list', { name: 'Live rooms' }).scrollIntoViewIfNeeded()
  await expectAccessible(teacher)
  await press(first, 'New word')
  await type(first, 'owl')
  await expectTable(teacher, [/0\/3/, /2\/3/])

  // A row that she removes stays out, and the screen for the projector has no word.
  await teacher.getByRole('button', { name: /Remove the result of .*\(2\)/ }).click()
  await teacher.getByRole('link', { name: /At their own pace/ }).click()
  await expect(players(teacher)).toHaveText([/2\/3 2$/, /\(2\) 1\/3 0$/])
  expect(await teacher.locator('main').textContent()).not.toMatch(/\b(ox|owl|cat)\b/)
  await teacher.getByRole('link', { name: 'Back to the list' }).click()
  await teacher.reload()
  await expectTable(teacher, [/2\/3/])

  await teacher.route('**/api/rooms', (route) =>
    route.request().postDataJSON()?.type === 'host' ? route.abort() : route.continue(),
  )
  await press(first, 'New word')
  await type(first, 'cat')
  await expectWord(first, 'cat')
  await confirm(teacher, 'Erase the room')
  await expect(teacher.getByRole('list', { name: 'Live rooms' })).toBeHidden()
  await teacher.reload()
  await expectTable(teacher, [/3\/3/])
})

test('a room is not erased until its results are stored, even if its list was deleted', async ({ device }) => {
  const teacher = await device()
  const code = await openRoom(teacher, 'At their own pace', ['ox'])
  await teacher.getByRole('link', { name: 'Back to the list' }).click()
  await showLists(teacher)
  await teacher.getByRole('button', { name: /^Delete: / }).click()
  await teacher.keyboard.press('Escape')
  const ana = await joinAs(await device(), `#/join/${code}`, 'Ana')
  await type(ana, 'ox')
  await expectWord(ana, 'ox')

  await box(teacher).fill('cat')
  await expectKept(teacher)
  await teacher.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The disk is full.', 'QuotaExceededError')
    }
  })
  await confirm(teacher, 'Erase the room')
  await expect(teacher.getByText('Lists that are not saved: 1')).toBeVisible()
  await openList(teacher, /^Untitled list/)
  await expectTable(teacher, [/^Ana1\/1/])
  await confirm(teacher, 'Erase the room')
  await expect(teacher.getByText('The room was ended but not erased')).toBeVisible()
  await ana.reload()
  await expectWord(ana, 'ox')
})

test('a test keeps lost words and hidden hints on the server; locking and removing', async ({ device }) => {
  const teacher = await device()
  const code = await openRoom(teacher, 'Test', [{ word: 'zebra', hint: 'Has stripes' }, 'ox'], { hints: 'never' })
  const ana = await device()
  const received: Promise<string>[] = []
  ana.on('response', (response) => /api/.test(response.url()) && received.push(response.text().catch(() => '')))
  await joinAs(ana, `#/join/${code}`, 'Ana')
  await giveUpAndConfirm(ana)
  await expect(players(teacher)).toHaveText(['Ana 1/2'])
  await expect(ana.getByRole('button', { name: 'New word' })).toBeVisible()
  expect((await Promise.all(received)).join()).toMatch(/surrender/)
  expect((await Promise.all(received)).join()).not.toMatch(/zebra|stripes/)
  const list = await teacher.context().newPage()
  await list.goto('#/make')
  await expectTable(list, [/^Ana.*0\/2/])

  await pressLater(teacher, 'Lock the room')
  await expect(teacher.getByText('Players: 1 · Locked')).toBeVisible()
  const late = await joinAs(await device(), `#/join/${code}`, 'Late')
  await expect(late.getByRole('alert')).toHaveText('This room is closed to new players')
  await pressLater(teacher, 'Remove a player')
  await teacher.getByRole('combobox').selectOption({ label: 'Ana' })
  await expectAccessible(teacher)
  await teacher.getByRole('dialog').getByRole('button', { name: 'Remove a player' }).click()
  await expect(ana.getByRole('alert')).toHaveText('You are no longer in this room')
  await expectTable(list, [])

  await pressLater(teacher, 'Unlock the room')
  await expect(teacher.getByRole('button', { name: 'Lock the room', exact: true })).toBeVisible()
  await press(ana, 'Try again')
  await expectTable(list, [/^Ana.*0\/2/])
})

test('in turns the class shares a board, an absent pupil is passed over, and no pupil gets a row', async ({
  device,
}) => {
  const teacher = await device({ colorScheme: 'dark' })
  const code = await openRoom(teacher, 'In turns', [{ word: 'banana', hint: 'A fruit' }], { wholeWord: true })
  const ana = await joinAs(await device(PHONE), `#/join/${code}`, 'Ana')
  await expect(players(teacher)).toHaveCount(1)
  const ben = await joinAs(await device(), `#/join/${code}`, 'Ben')
  await expect(players(teacher)).toHaveCount(2)
  await pressLater(teacher, 'Start')
  await type(ana, 'a')
  await expect(ben.getByText('Your turn')).toBeVisible()
  await type(ben, 'z')
  await expect(teacher.locator('.host-board s')).toHaveText('z')
  await expectWord(teacher, 'aaa')
  await expectAccessible(teacher)
  await pressLater(teacher, 'Pass the turn')
  await expect(teacher.locator('[aria-current]')).toContainText('Ben')
  await expect(ben.getByText('Your turn')).toBeVisible()
  await ben.getByLabel('The whole word').fill('banana')
  await ben.keyboard.press('Enter')
  await expect(players(teacher)).toHaveText(['1. Ben 6', '2. Ana 3'])
  await teacher.setViewportSize(PHONE.viewport)
  await expectAccessible(teacher)
  await confirm(teacher, 'Erase the room')
  await expect(teacher.getByRole('button', { name: 'Play live' })).toBeVisible()
  await expectTable(teacher, [])
})

test('thirty long names fit a projector, whole and large, and stay text', async ({ device, server }) => {
  const teacher = await device({ viewport: { width: 1280, height: 720 } })
  const code = await openRoom(teacher, 'Race', [{ word: 'ox', hint: 'It pulls a plough' }, 'owl'], { seconds: 300 })
  const names = Array.from({ length: 26 }, (_, index) => `Maximiliane Alexandra Schmidt-Weber ${index + 1}`)
  names.push('<img src=x onerror=alert(1)>', '=HYPERLINK("x")', '$& <b>Max</b>', 'עבד אל־רחמן מוחמד')
  const games = names.map((name) => joinRoom({ url: `http://127.0.0.1:${server.port}/api/rooms`, code, name }))

  async function expectReadable() {
    await expect(players(teacher).locator('bdi')).toHaveCount(30)
    const shown = await players(teacher).evaluateAll((rows) =>
      rows.map((row) => {
        const name = row.querySelector('bdi')
        const [own, all] = [name, row.closest('.host-players')].map((part) => part.getBoundingClientRect())
        const isWhole = name.scrollHeight <= name.clientHeight + 2 && own.height <= row.clientHeight + 1
        const isLarge = parseFloat(getComputedStyle(name).fontSize) >= 18
        return isWhole && isLarge && own.bottom <= all.bottom + 1 ? name.textContent : `unreadable: ${name.textContent}`
      }),
    )
    expect(new Set(shown)).toEqual(new Set(names))
    expect(await teacher.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBeLessThanOrEqual(0)
  }

  try {
    for (const game of games) game.start()
    await expect(players(teacher)).toHaveCount(30)
    await expectReadable()
    await pressLater(teacher, 'Start')
    await expect.poll(() => games.every((game) => game.getSnapshot().canMove)).toBe(true)
    for (const game of games) for (const letter of 'ox') game.guess(letter)
    await expect(teacher.locator('.host-answer')).toBeVisible()
    await expectReadable()
    await pressLater(teacher, 'Next word')
    await expect(teacher.getByText('Previous word: ox')).toBeVisible()
    await expectReadable()
    await expectAccessible(teacher)
  } finally {
    for (const game of games) game.stop()
  }
  await teacher.getByRole('link', { name: 'Back to the list' }).click()
  await expect(teacher.getByRole('rowheader', { name: '<img src=x onerror=alert(1)>' })).toBeVisible()
  expect(await backupFrom(teacher, 'Download as CSV')).toContain(`"'=HYPERLINK(""x"")",1,2,1`)
})

test('two friends race on two devices, through a reload of each', async ({ device }) => {
  const ana = await device(PHONE)
  await ana.goto('#/duel')
  await ana.getByRole('combobox', { name: 'Words' }).selectOption('3')
  await expectAccessible(ana)
  await press(ana, 'Invite a friend')
  await ana.getByLabel('Your name').fill('Ana')
  await pressLater(ana, 'Join')
  const link = await ana.getByRole('textbox', { name: 'Send this link to your friend' }).inputValue()
  await expectAccessible(ana)
  const ben = await joinAs(await device(), link, 'Ben')

  const expectRound = (page: Page, round: number) =>
    expect(page.locator('.hangman-progress')).toHaveText(`Word ${round} of 3`)
  await expectRound(ben, 1)
  await type(ben, 'e')
  await expect(ben.locator('[data-letter=e]')).not.toHaveAttribute('data-state', 'unused')
  await ben.reload()
  await expect(ben.locator('[data-letter=e]')).not.toHaveAttribute('data-state', 'unused')
  await giveUpAndConfirm(ben)
  await giveUpAndConfirm(ana)
  await ana.reload()
  await expectRound(ana, 2)
  await expectAccessible(ana)

  // Ben has walked away.
  await giveUpAndConfirm(ana)
  await confirm(ana, 'Next word')
  for (const page of [ana, ben]) {
    await expectRound(page, 3)
    await pause(page)
    await giveUpAndConfirm(page)
  }
  for (const page of [ana, ben]) await expect(page.getByText('It is a draw!')).toBeVisible()
  await confirm(ana, 'Erase the room')
  await expect(ben.getByRole('alert')).toHaveText('There is no room with this code')
  await expect(ana.getByRole('button', { name: 'Invite a friend' })).toBeVisible()
})

test('a second press on the teacher’s screen deals no second word', async ({ device }) => {
  const teacher = await device()
  const code = await openRoom(teacher, 'Race', ['ox', 'owl', 'cat', 'dog', 'hen', 'pig'])
  await joinAs(await device(), `#/join/${code}`, 'Ana')
  await expect(players(teacher)).toHaveCount(1)
  for (const [index, way] of TWICE.entries()) {
    await pressTwice(teacher.locator('.host-buttons .primary'), way)
    await expect(teacher.locator('.hangman-progress')).toHaveText(`Word ${index + 1} of 6`)
  }
})

test.describe('on a server with a key', () => {
  const createKey = 'the-staff-room-key'
  test.use({ createKey })

  test('the teacher is asked for it once, and a pupil is offered no room', async ({ device, server }) => {
    const teacher = await device({ baseURL: `http://localhost:${server.port}/` })
    await teacher.goto('#/duel')
    await expect(teacher.getByRole('link', { name: 'Join with a code' })).toBeVisible()
    await expect(teacher.getByRole('button', { name: 'Invite a friend' })).toBeHidden()

    await teacher.goto(`#/make/${linkCode(['ox'])}`)
    await press(teacher, 'Play live')
    const dialog = teacher.getByRole('dialog')
    await expect(dialog).toContainText(/other devices cannot join.*npm run serve/)
    await expect(dialog).toContainText(`sent to localhost:${server.port}, and kept there for at most 30 days`)
    const field = teacher.getByLabel('The server’s key')
    for (const key of ['wrong', 'ключ']) {
      await field.fill(key)
      await pressLater(teacher, 'Open the room')
      await expect(dialog.getByRole('alert')).toContainText('The server refuses this key')
    }
    await expectAccessible(teacher)
    await field.fill(createKey)
    await pressLater(teacher, 'Open the room')
    await teacher.getByRole('link', { name: 'Back to the list' }).click()
    await teacher.reload()
    await press(teacher, 'Play live')
    await expect(field).toBeHidden()
    await pressLater(teacher, 'Open the room')
    await expect(teacher.locator('.host-code')).toBeVisible()
  })
})

const STATIC_REPLIES = {
  "the site's own file": undefined,
  'a 404': { status: 404 },
  'index.html': { contentType: 'text/html', body: '<!doctype html>' },
}

for (const [host, reply] of Object.entries(STATIC_REPLIES)) {
  test(`a static host that answers with ${host} offers no live play`, async ({ page }) => {
    if (reply) await page.route('**/api/rooms', (route) => route.fulfill(reply))
    const asked: string[] = []
    page.on('request', (request) => /api\/rooms/.test(request.url()) && asked.push(request.method()))
    await page.goto('')
    await expect(word(page)).toBeVisible()
    expect(asked).toEqual([])

    for (const address of ['#/duel', `#/make/${linkCode(['ox'])}`]) {
      await Promise.all([page.waitForResponse('**/api/rooms'), page.goto(address)])
      await pause(page)
      await expect(page.locator('main')).not.toContainText(/\blive\b|two devices/i)
    }
    await expect(page.getByText('Nothing is uploaded.')).toBeVisible()
    await page.goto('#/join')
    await expect(page.getByText('This site has no live play.')).toBeVisible()
    expect(new Set(asked)).toEqual(new Set(['GET']))
  })
}
