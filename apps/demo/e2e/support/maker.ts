import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { keyOf, press } from './player.js'
import { expect } from './test.js'

/** The box that takes a new list. */
export const box = (page: Page) => page.getByLabel('Paste your words, or drop a file')

/** The words of the table. */
export const rows = (page: Page) => page.locator('.maker-words').getByRole('rowheader')

/** Chooses from a menu. */
export const select = (page: Page, name: string, label: string) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label })

/** A file to pick. */
export const file = (name: string, text: string) => ({ name, mimeType: '', buffer: Buffer.from(text) })

/** Opens My lists. */
export const showLists = (page: Page) => page.getByRole('button', { name: 'My lists' }).click()

/** Waits until the page says that the open list is stored. */
export const expectKept = (page: Page) => expect(page.locator('.maker-kept[data-stored=true]')).toBeVisible()

/** Pastes over all that is in the box. */
export async function paste(page: Page, text: string) {
  await page.evaluate((all) => navigator.clipboard.writeText(all), text)
  await box(page).press('ControlOrMeta+a')
  await page.keyboard.press('ControlOrMeta+v')
}

/** Opens one of My lists. */
export async function openList(page: Page, name: RegExp) {
  await showLists(page)
  await page.getByRole('button', { name }).press('Enter')
}

/** Fills some fields of a word's dialog. */
export async function editRow(page: Page, word: string, fields: Record<string, string>) {
  await press(page, `Edit: ${word}`)
  for (const [name, text] of Object.entries(fields)) await page.getByRole('textbox', { name, exact: true }).fill(text)
  await page.keyboard.press('Enter')
}

/** Picks files with a button. */
export async function pick(page: Page, button: string, files) {
  const picking = page.waitForEvent('filechooser')
  await press(page, button)
  await (await picking).setFiles(files)
}

/** The text of the file that a button downloads. */
export async function backupFrom(page: Page, button = 'Download a backup') {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)])
  return readFileSync(await download.path(), 'utf8')
}

/** The records in the maker's database, after these have been put there. */
export const recordsIn = (page: Page, toPut: Record<string, unknown> = {}) =>
  page.evaluate(
    async ([name, records]) => {
      const resultOf = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)))
      const database = await resultOf(indexedDB.open(name))
      const lists = database.transaction('lists', 'readwrite').objectStore('lists')
      for (const [id, record] of Object.entries(records)) lists.put(record, id)
      const all = await resultOf(lists.getAll())
      database.close()
      return all
    },
    [keyOf('maker'), toPut],
  )
