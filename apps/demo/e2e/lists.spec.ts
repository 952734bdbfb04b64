import { readCode } from '../src/game/link/code.js'
import {
  backupFrom,
  box,
  editRow,
  expectKept,
  file,
  openList,
  pick,
  recordsIn,
  rows,
  showLists,
} from './support/maker.js'
import { fixture, keyOf, press, store } from './support/player.js'
import { expect, expectAccessible, test } from './support/test.js'

const names = (page) => page.getByRole('dialog').locator('bdi')

test('lists are renamed, copied, deleted and brought back, and move in a backup', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 })
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.wasAsked = true)))
  await store(page, { 'maker-list:k3x9a1': fixture('pages/maker/lists/fixtures/version-1.json') })
  await page.goto('./#/make')
  await showLists(page)
  await expect(page.getByText('Safari may erase')).toBeVisible()
  await press(page, 'Rename: 5b, week 2')
  await page.keyboard.type('A slip')
  // Safari's Enter that confirms an IME
  await page.getByLabel('Name of the list').dispatchEvent('keydown', { key: 'Enter', keyCode: 229 })
  await page.keyboard.press('Escape')
  await press(page, 'Rename: 5b, week 2')
  await page.keyboard.type('Year 5\n')
  await expect(page.getByRole('button', { name: 'Rename: Year 5' })).toBeFocused()
  await press(page, 'Make a copy: Year 5')
  await press(page, 'Delete: Year 5')
  await expect(names(page)).toHaveText(['Year 5 (2)'])
  await expectAccessible(page)
  await expect(page.getByRole('button', { name: 'Undo: Year 5' })).toBeFocused()
  await page.keyboard.press('Enter')
  const bin = await page.getByRole('button', { name: 'Delete: Year 5', exact: true }).boundingBox()
  await page.keyboard.press('Enter')
  await page.mouse.dblclick(bin.x + bin.width / 2, bin.y + bin.height / 2, { delay: 50 })
  await expect(names(page)).toHaveText(['Year 5 (2)', 'Year 5'])
  expect(await page.evaluate(() => window.wasAsked)).toBe(true)

  const backup = await backupFrom(page)
  const kept = JSON.parse(backup).lists.map(({ name, results }) => `${name}: ${results.length}`)
  expect(kept).toEqual(['Year 5 (2): 0', 'Year 5: 1'])

  await page.goto('icon.svg')
  await page.evaluate((name) => void indexedDB.deleteDatabase(name), keyOf('maker'))
  await page.goto('./#/make')
  await showLists(page)
  await pick(page, 'Import a backup', file('words.txt', 'owl'))
  await expect(page.getByRole('alert')).toContainText('not a backup')
  await pick(page, 'Import a backup', file('backup.json', backup))
  await expect(page.getByText('Lists added: 2.')).toBeVisible()
  await page.getByRole('button', { name: /^Year 5 \(2\)/ }).click()
  await expect(rows(page)).toHaveText([/^bee/, 'bat', 'bat'])
})

test('two tabs each keep their own list open, and lose none of the other’s', async ({ page, context }) => {
  await store(page, { maker: fixture('pages/maker/fixtures/version-1.json') })
  await page.goto('./#/make')
  await expect(page.getByLabel('Title')).toHaveValue('Tiere')
  const other = await context.newPage()
  await other.goto('./#/make')
  await press(other, 'Start a new list')
  await box(other).fill('ant\neel')
  await page.getByLabel('Title').fill('Zoo')
  await other.getByLabel('Title').fill('Small')
  await page.reload()
  await expect(page.getByLabel('Title')).toHaveValue('Zoo')
  await showLists(other)
  await expect(names(other)).toHaveText(['Small', 'Zoo'])
})

test('several files are each taken or refused by name, and a refusal goes with its list', async ({ page }) => {
  await page.goto('#/make')
  await box(page).fill('ant\neel')
  await pick(page, 'Choose a file', [file('a.txt', 'owl'), file('b.pdf', '%PDF-1.7\n'), file('c.txt', 'fox')])
  await expect(page.getByText('Lists taken: 2.')).toContainText('a.txt, c.txt')
  await expect(page.getByRole('alert')).toContainText('b.pdf This is a document')
  await showLists(page)
  await page.getByRole('button', { name: /^ant, eel/ }).click()
  await expect(rows(page)).toHaveText(['ant', 'eel'])
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('a word that is added in one tab outlasts an open row dialog, and an undo, in another', async ({
  page,
  context,
}) => {
  await page.goto('#/make')
  await box(page).fill('owl\nfox')
  await expectKept(page)
  const other = await context.newPage()
  await other.goto('./#/make')
  await press(page, 'Add a word')
  await page.keyboard.type('ant')
  await press(other, 'Add a word')
  await other.keyboard.type('bee\n')
  await expect(rows(other)).toHaveText(['owl', 'fox', 'bee'])
  await expectKept(other)
  await press(page, 'Done')
  for (const tab of [page, other]) await expect(rows(tab)).toHaveText(['owl', 'fox', 'bee', 'ant'])
  await press(other, 'Undo the last change')
  await expect(rows(page)).toHaveText(['owl', 'fox', 'ant'])
})

test('each list that a release saved moves over with the game that it showed, and with its results', async ({
  page,
}) => {
  for (const { name, save, code } of JSON.parse(fixture('pages/maker/old-lists/fixtures/released.json'))) {
    await store(page, { [name]: JSON.stringify(save) })
    await page.evaluate((database) => (sessionStorage.clear(), void indexedDB.deleteDatabase(database)), keyOf('maker'))
    await page.goto('./#/make')
    const link = await page.getByLabel('Link for your pupils').inputValue()
    expect(readCode(link.split('#/game/')[1]).game).toEqual(readCode(code).game)
    expect((await recordsIn(page)).map(({ list }) => list.results)).toEqual([save.data.results ?? []])
    expect(await page.evaluate((key) => localStorage.getItem(key), keyOf(name))).toBeNull()
  }
})

test('a list that moved over keeps its source until it is checked', async ({ page }) => {
  const saved = fixture('pages/maker/lists/fixtures/version-1.json')
  await store(page, { 'maker-list:k3x9a1': saved })
  await page.goto('./#/make')
  await expect(page.getByText('may have come out differently')).toBeVisible()
  await expect(box(page)).toHaveValue(JSON.parse(saved).data.draft.source.text)
  await expectAccessible(page)
  expect(await backupFrom(page, 'Download the original')).toBe(JSON.parse(saved).data.draft.source.text)
  await press(page, 'The words are right')
  await expectKept(page)
  expect(JSON.stringify(await recordsIn(page))).not.toContain('word,hint,week')
})

test('what version 2 stored opens, and a list of a newer version is never written over', async ({ page }) => {
  const record = JSON.parse(fixture('pages/maker/lists/fixtures/version-2.json'))
  const [newer, newerSave] = [{ version: 3, revision: 'r', list: { id: 'n' } }, '{"version":9,"data":{}}']
  await page.goto('#/make')
  await expect(box(page)).toBeVisible()
  await store(page, { 'maker-list:later': newerSave })
  await recordsIn(page, { [record.list.id]: record, n: newer })
  const session = Object.entries(JSON.parse(fixture('pages/maker/fixtures/tab-version-1.json')))
  const setInTab = (name, save) =>
    page.evaluate((pair) => sessionStorage.setItem(...pair), [keyOf(name), JSON.stringify(save)])
  for (const [name, save] of session) await setInTab(name, save)
  await page.goto('./#/make')
  await expect(box(page)).toHaveValue('ant')
  await expectKept(page)
  await openList(page, /^5b, week 2/)
  await page.getByLabel('Results of').selectOption({ index: 1 })
  await expect(page.getByRole('row', { name: 'Ana' })).toContainText('3/3')

  for (const id of ['n', 'later']) {
    await setInTab('maker-open', { version: 1, id })
    await page.reload()
    await expect(page.getByText('Lists that cannot be opened now: 2.')).toBeVisible()
    await box(page).fill('bee')
    await expectKept(page)
  }
  expect(await recordsIn(page)).toContainEqual(newer)
  expect(await page.evaluate((key) => localStorage.getItem(key), keyOf('maker-list:later'))).toBe(newerSave)

  // The newer version saves the list that is on screen.
  const id = await page.evaluate((key) => JSON.parse(sessionStorage.getItem(key)).id, keyOf('maker-open'))
  await recordsIn(page, { [id]: { ...newer, revision: 'meanwhile' } })
  await editRow(page, 'bee', { Hint: 'Hums' })
  await expect(page.getByRole('alert')).toContainText('not saved')
  expect(await recordsIn(page)).toContainEqual({ ...newer, revision: 'meanwhile' })
})

test('two lists of one name can be told apart', async ({ page }) => {
  await page.goto('#/make')
  for (const text of ['owl\nfox', 'ant\neel\nbee']) {
    await box(page).fill(text)
    await page.getByLabel('Title').fill('Test')
  }
  await showLists(page)
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /Test Words: 3 · ant, eel, bee/,
    /Test Words: 2 · owl, fox/,
  ])
})
