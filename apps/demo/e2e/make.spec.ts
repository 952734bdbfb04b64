import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { EventEmitter, once } from 'node:events'
import { box, editRow, openList, paste, rows, select } from './support/maker.js'
import { choose, fixture, press, store, type } from './support/player.js'
import { scan } from './support/scan.js'
import { expect, expectAccessible, test } from './support/test.js'

const LIST = 'word,hint,category\nowl,Hunts at night,Birds\nfox,Red,Woods\nOwl,Again,Birds\nкот,Russian,Pets'

const OFFICE_FILES = new URL('../../../packages/hangman-files/src/test/fixtures/', import.meta.url)

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText())

async function copyLink(page) {
  await press(page, 'Copy the link')
  await expect(page.getByText('Copied')).toBeVisible()
  return clipboard(page)
}

async function dropFile(page, bytes) {
  const dataTransfer = await page.evaluateHandle(
    (all) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([new Uint8Array(all)], 'tiere.txt'))
      return transfer
    },
    [...bytes],
  )
  await page.getByRole('textbox', { name: 'drop a file' }).last().dispatchEvent('drop', { dataTransfer })
}

async function snippet(page, name) {
  await page.getByText(name).click()
  return page.getByRole('textbox', { name }).inputValue()
}

test('a teacher pastes a list, mends it on a phone, and gets a link that plays', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 })
  await page.goto('#/make')
  await paste(page, LIST)
  await expect(page.getByText('Repeats that are left out: 1.')).toBeVisible()
  await select(page, 'Alphabet', 'English')
  await expect(rows(page).last()).toContainText('The chosen alphabet has no')
  await expect(page.getByText('this is no encryption')).toBeVisible()
  await press(page, 'Remove: fox')
  await expectAccessible(page)

  await press(page, 'Edit: кот')
  await page.keyboard.press('ControlOrMeta+a')
  await page.keyboard.type('cat\n')
  await expect(page.getByRole('button', { name: 'Edit: cat' })).toBeFocused()
  await page.getByLabel('Title').fill('Week 3')
  await select(page, 'Order', 'As listed')
  await select(page, 'Lives', '4')
  await page.goto(await copyLink(page))

  await expect(page).toHaveTitle(/^Week 3/)
  await expect(page.locator('.stage-score')).toHaveText(/Word 1 of 2\s*Lives 4/)
  await type(page, 'owl')
  await press(page, 'New word')
  await type(page, 'cat')
  await press(page, 'Summary')
  await expect(page.getByText('Won: 2 of 2')).toBeVisible()
})

test('rows are edited in place, swapped and added to, and reading again asks before it replaces an edit', async ({
  page,
}) => {
  await page.goto('#/make')
  await paste(page, 'word;hint\nto go (went);gehn (ging)\nfox;Fuchs')
  await press(page, 'gehn (ging)')
  await page.keyboard.type('gehen (ging)\n')
  await expect(page.getByRole('button', { name: 'gehen (ging)' })).toBeFocused()
  await press(page, 'Edit: fox')
  await page.getByRole('textbox', { name: 'Hint' }).fill('A slip')
  await page.mouse.click(5, 5)
  await expect(page.getByRole('dialog')).toBeVisible()
  await page.keyboard.press('Escape')

  await page.reload()
  await select(page, 'Word column', '2 · hint')
  await expect(page.getByRole('alert')).toHaveText(/would replace rows that you have changed \(1\).*to go/)
  await expectAccessible(page)
  await press(page, 'Keep my changes')
  await page.getByRole('button', { name: 'Swap words and hints' }).dblclick()
  await expect(page.getByRole('row')).toHaveText([/^Word/, /^gehen ging\s*to go \(went\)/, /^Fuchs\s*fox/])

  await press(page, 'Paste more words')
  await page.keyboard.insertText('Eule - owl')
  await expectAccessible(page)
  await press(page, 'Add to this list')
  await press(page, 'Paste more words')
  await dropFile(page, Buffer.from('Biene'))
  await expect(rows(page)).toHaveText(['gehen ging', 'Fuchs', 'Eule', 'Biene'])
  await expect(page.getByRole('dialog')).toBeHidden()
  for (let steps = 0; steps < 3; steps++) await page.keyboard.press('ControlOrMeta+z')
  await expect(rows(page)).toHaveText(['to go went', 'fox'])
  await press(page, 'Redo the change')
  await expect(rows(page)).toHaveText(['gehen ging', 'Fuchs'])
})

test('a list outlasts select all and Backspace, a paste over most of it, another page and a reload', async ({
  page,
}) => {
  await page.goto('#/make')
  await paste(page, 'owl, Hunts\nfox, Red\n')
  await editRow(page, 'owl', { Word: 'barn owl' })
  await page.getByLabel('Title').fill('Week 1')
  await box(page).press('ControlOrMeta+a')
  await page.keyboard.press('Backspace')
  await expect(rows(page)).toHaveCount(0)
  await page.keyboard.press('ControlOrMeta+z')
  await expect(rows(page)).toHaveText(['barn owl', 'fox'])
  await expect(page.getByLabel('Title')).toHaveValue('Week 1')

  await page.evaluate(() => navigator.clipboard.writeText('ant, Small\nfox, Red'))
  await box(page).evaluate((field) => field.setSelectionRange(0, field.value.length - 1))
  await page.keyboard.press('ControlOrMeta+v')
  await expect(rows(page)).toHaveText(['ant', 'fox'])
  await page.getByRole('link', { name: 'Daily word' }).click()
  await page.goBack()
  await page.reload()
  await openList(page, /^Week 1/)
  await expect(rows(page)).toHaveText(['barn owl', 'fox'])
  await press(page, 'Start a new list')
  await expect(box(page)).toBeFocused()
})

test('pictures are shown, one that does not load is named, and printing waits for the rest', async ({
  page,
  baseURL,
}) => {
  const printed = []
  const gate = new EventEmitter()
  const opened = once(gate, 'open')
  await page.exposeFunction('tellPrinted', (widths) => printed.push(widths))
  await page.addInitScript(() => {
    window.print = () =>
      window.tellPrinted([...document.querySelectorAll('.worksheet-printed img')].map((image) => image.naturalWidth))
  })
  await page.route('**/icon-512.png?slow', (route) => opened.then(() => route.continue()))
  await page.goto('#/make')
  await paste(page, `word,picture\nowl,${baseURL}icon-192.png\nfox,${baseURL}none.png\nbee,${baseURL}icon-512.png?slow`)
  await select(page, 'Order', 'As listed')
  await expect(page.getByRole('row', { name: 'owl' }).getByRole('img')).toHaveJSProperty('naturalWidth', 192)
  await expect(page.getByRole('row', { name: 'fox' })).toContainText('The picture does not load')
  await expect(page.getByText('Pictures that do not load: 1.')).toBeVisible()

  await press(page, 'Print a worksheet')
  await press(page, 'Print')
  await expect(page.getByText('Printing waits for them')).toBeVisible()
  expect(printed).toEqual([])
  gate.emit('open')
  await expect.poll(() => printed).toEqual([[192, 0, 512]])
})

test('any separator can be typed, lessons picked, and both of two words kept', async ({ page }) => {
  await page.goto('#/make')
  await paste(page, 'word~>hint~>unit\nowl~>hoots~>1\nbat~>flies~>2\nbat~>hits~>2\nfox~>red~>2')
  await select(page, 'Separator', 'Other…')
  await page.getByLabel('Your separator').pressSequentially('~>')
  await page.getByRole('checkbox', { name: '2 (3)' }).check()
  await expect(rows(page)).toHaveText(['bat', /^bat.*is already in the list/, 'fox'])
  await page.getByLabel('Keep words that are spelled alike').check()
  await press(page, 'Rename: 2')
  await page.keyboard.type('Spring\n')
  await expect(page.getByRole('checkbox', { name: 'Spring (3)' })).toBeChecked()
  await page.reload()
  await expect(page.getByLabel('Your separator')).toHaveValue('~>')
  await expect(rows(page)).toHaveText(['bat', 'bat', 'fox'])
  await expectAccessible(page)
  const link = await copyLink(page)
  await page.goto(link.slice(0, -20))
  await page.getByLabel('Paste the whole link here').fill(`> Homework: <${link.replace(/.{60}/g, '$&\n> ')}>`)
  await expect(page.getByText('Word 1 of 3')).toBeVisible()
})

test('a file is read as bytes, dropped or picked, and a refusal is in the language on screen', async ({ page }) => {
  await page.goto('#/make')
  await dropFile(page, Buffer.from('Bär\nLöwe\nKänguru\n', 'latin1'))
  await expect(rows(page)).toHaveText(['Bär', 'Löwe', 'Känguru'])

  const picking = page.waitForEvent('filechooser')
  await press(page, 'Choose a file')
  await (await picking).setFiles({ name: 'list.pdf', mimeType: '', buffer: Buffer.from('%PDF-1.7\n') })
  await choose(page, { Language: 'he' })
  await expect(page.getByRole('alert')).toHaveText(/זהו מסמך.*PDF/)
  await expect(rows(page)).toHaveCount(3)
  await expectAccessible(page)
})

test('a workbook is read off the page, by the sheet, and its annotations go into the link', async ({
  page,
  context,
}) => {
  const fetched = []
  context.on('request', (request) => fetched.push(request.url()))
  const office = (name) => ({ name, mimeType: '', buffer: readFileSync(new URL(name, OFFICE_FILES)) })
  await page.goto('#/make')
  await paste(page, LIST)
  await expect(rows(page)).toHaveCount(4)
  expect(fetched.join()).not.toMatch(/file\.worker|read-office/)

  await page.locator('[type=file]').setInputFiles(office('workbook.xlsx'))
  await expect(rows(page)).toHaveText(['der Tisch -e', 'die Tür -en', 'der Hund', /^Der Hund.*already in the list/])
  await page.locator('[type=file]').setInputFiles(office('locked.xlsx'))
  await expect(page.getByRole('alert')).toContainText('locked with a password')
  await editRow(page, 'der Hund', { Hint: 'Barks' })
  await select(page, 'Sheet', 'Empty')
  await expect(page.getByText('No words were found')).toBeVisible()
  await select(page, 'Sheet', 'One column')
  await press(page, 'Replace those rows')
  await expect(rows(page).first()).toHaveText('ice cream')
  await page.reload()
  await expect(rows(page)).toHaveText(['ice cream', 'to go went, gone', 'owl'])
  await expectAccessible(page)
  const link = await copyLink(page)
  await page.getByLabel('Keep brackets and endings in the word').check()
  await expect(rows(page).nth(1)).toHaveText('to go (went, gone)')
  expect(fetched.join()).toMatch(/file\.worker/)
  expect(fetched.join()).not.toMatch(/detect-encoding/)

  await page.goto(link.replace('#/game/2-', '#/make/2-'))
  await expect(rows(page).nth(1)).toHaveText('to go went, gone')
})

test('a legacy encoding is detected, and can be chosen beside the preview', async ({ page }) => {
  await page.goto('#/make')
  const buffer = Buffer.from('82cb82b10a82a282ca0a82a482dc', 'hex')
  await page.locator('[type=file]').setInputFiles({ name: 'words.txt', mimeType: '', buffer })
  await expect(rows(page)).toHaveText(['ねこ', 'いぬ', 'うま'])
  await expect(page.getByText('choose another encoding')).toBeVisible()
  await select(page, 'Encoding', 'б ж я · ibm866')
  await expect(rows(page).last()).toContainText('Вд')
  await select(page, 'Encoding', '日本語 · shift_jis')
  await expect(rows(page)).toHaveText(['ねこ', 'いぬ', 'うま'])
  await expect(page.getByText('choose another encoding')).toBeHidden()
})

test('a link reopens for editing, and Back does not undo the edits', async ({ page }) => {
  const { code } = JSON.parse(fixture('game/link/fixtures/version-1.json'))
  await page.goto(`#/make/${code.slice(0, -9)}`)
  await expect(page.getByRole('alert')).toContainText('The end of this link is missing')
  await page.goto(`#/make/${code}`)
  await expect(page.getByLabel('Title')).toHaveValue('Animales')
  await press(page, 'Remove: gato')
  const forEditing = await snippet(page, 'Link for editing later')
  await page.getByRole('link', { name: 'Daily word' }).click()
  await page.goBack()
  await expect(page.getByRole('deletion')).toHaveText('gato')
  await page.goto(forEditing)
  await expect(rows(page)).toHaveText(['ñu', 'búho', 'oso polar'])
})

test('the QR code scans on the dark theme, small and for the projector', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' })
  await store(page, { maker: fixture('pages/maker/fixtures/version-1.json') })
  await page.goto('./#/make')
  const link = await copyLink(page)
  await expectAccessible(page)
  expect(await scan(page, page.locator('.maker-share'))).toBe(link)
  await press(page, 'Show it large')
  expect(await scan(page, page.getByRole('dialog'))).toBe(link)
  const picture = page.getByRole('dialog').getByRole('img')
  await expect(picture).toBeInViewport({ ratio: 1 })
  expect((await picture.boundingBox()).height).toBeGreaterThan(0.8 * page.viewportSize().height)
})

test('the iframe shows the game alone in another page', async ({ page }) => {
  const hint = `"{x}" </script><b>bold</b>`
  await page.goto('#/make')
  await paste(page, JSON.stringify([{ word: 'ox', hint }]))
  await page.getByLabel('Title').fill('"><script>throw 1</script>')
  const html = `<!doctype html><input autofocus>${await snippet(page, 'Put it on a web page (iframe)')}`
  const host = createServer((_, response) => response.setHeader('content-type', 'text/html').end(html))
  await once(host.listen(0, 'localhost'), 'listening')
  try {
    await page.goto(`http://localhost:${host.address().port}/`)
    const frame = page.getByTitle('"><script>throw 1</script>').contentFrame()
    await expect(frame.getByText(hint)).toBeVisible()
    await expect(frame.getByRole('navigation')).toHaveCount(0)
    await expect(page.getByRole('textbox')).toBeFocused()
    for (const name of ['o', 'x', 'Summary', 'Copy the summary']) await press(frame, name)
    await expect(frame.getByText('Copied')).toBeVisible()
    expect(await clipboard(page)).toContain('ox\tWon\t0')
  } finally {
    host.close().closeAllConnections()
  }
})

test('a list of 30,000 words can be searched and edited, and is too long to send', async ({ page }) => {
  const spelled = (number) => [...`${number}`].map((digit) => 'bacedifogu'[digit]).join('')
  await page.goto('#/make')
  await paste(page, Array.from({ length: 30_000 }, (_, number) => `w${spelled(number)}`).join('\n'))
  await expect(page.getByText('1–10 of 30000')).toBeVisible()
  await page.getByRole('searchbox').fill('wcuuuu')
  await press(page, 'Remove: wcuuuu')
  await expect(page.getByText('29,999 words in the game')).toBeVisible()
  await expect(page.getByText('This link is long')).toBeVisible()
  await expect(page.getByText('too long for a QR code')).toBeVisible()
  await page.goto(await copyLink(page))
  await expect(page.getByText('Word 1 of 29999')).toBeVisible()
})

test('a game for children who cannot read yet is made, played and printed', async ({ page }) => {
  await page.addInitScript(() => (speechSynthesis.getVoices = () => [{ lang: 'en-GB' }]))
  await page.goto('#/make')
  await paste(page, 'owl, The owl hoots\npolar bear, 🐻\nfox, Red')
  await select(page, 'Order', 'As listed')
  await press(page, 'Edit: owl')
  await page.getByLabel('Picture', { exact: true }).fill('owl.png')
  await press(page, 'Done')
  await expect(page.getByText('Use one emoji')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+a')
  await page.keyboard.insertText('🦉')
  await press(page, 'Done')
  await press(page, 'Edit: fox')
  await page.getByLabel('Sound', { exact: true }).fill('https://sounds.test/fox.mp3')
  await press(page, 'Done')
  await expect(page.getByText('only because your list names them')).toContainText('sounds.test')
  await page.getByText('For children who cannot read yet').click()
  for (const name of ['Spoken clue', 'Whole-word guesses', 'Hide the word in its hint'])
    await page.getByLabel(name).check()
  await select(page, 'Time for each word', '2 minutes')
  const link = await copyLink(page)

  await press(page, 'Print a worksheet')
  await expectAccessible(page)
  await page.emulateMedia({ media: 'print' })
  await expect(page.getByRole('heading')).toHaveText(['Worksheet', 'Answers'])
  const [exercises, answers] = await page.getByRole('list').all()
  await expect(exercises.getByRole('listitem')).toHaveText(['The ____ hoots', '🐻', 'Red'])
  await expect(exercises.locator('[data-state=hidden]')).toHaveCount(15)
  await expect(answers.getByRole('listitem')).toHaveText(['owl', 'polar bear', 'fox'])
  expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2)
  await page.emulateMedia({ media: 'screen' })

  await page.goto(link)
  await press(page, 'Start')
  await expect(page.locator('.hangman-clue')).toHaveText('The ____ hoots')
  for (const part of ['image', 'speak', 'timer']) await expect(page.locator(`.hangman-${part}`)).toBeVisible()
  await page.getByLabel('The whole word').fill('owl')
  await page.keyboard.press('Enter')
  await expect(page.locator('.hangman')).toHaveAttribute('data-status', 'won')
})
