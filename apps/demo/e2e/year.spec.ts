import { randomBytes } from 'node:crypto'
import { strToU8, zipSync } from 'fflate'
import { readCode } from '../src/game/link/code.js'
import { DEFAULT_RULES } from '../src/game/link/game.js'
import { writeResult } from '../src/game/result/code.js'
import { fingerprintOf } from '../src/game/result/hand-in.js'
import { linkCode } from './support/link.js'
import { backupFrom, expectKept, file, openList, pick, recordsIn, rows, showLists } from './support/maker.js'
import { keyOf, press, store } from './support/player.js'
import { expect, expectAccessible, test } from './support/test.js'

const upTo = (count) => Array.from({ length: count }, (_, index) => index)
const spelled = (number) => [...`${number}`].map((digit) => 'bacedifogu'[digit]).join('')

/** A Word file with a paragraph for each word, and a picture's worth of bytes that do not compress. */
function wordFile(words) {
  const paragraphs = words.map((word) => `<w:p><w:r><w:t>${word}</w:t></w:r></w:p>`).join('')
  const namespace = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main'
  const document = strToU8(`<w:document xmlns:w="${namespace}"><w:body>${paragraphs}</w:body></w:document>`)
  const relation =
    '<Relationship Id="1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/>'
  const parts = { '_rels/.rels': strToU8(`<Relationships>${relation}</Relationships>`), 'word/document.xml': document }
  return Buffer.from(zipSync({ ...parts, 'word/media/1.png': randomBytes(30_000) })).toString('base64')
}

function resultOf(code, name) {
  const { game, id } = readCode(code)
  const outcomes = upTo(40).map((place) => ((place + name.length) % 7 ? place % 3 : 'lost'))
  return writeResult({ name, title: '', link: id, words: fingerprintOf(game), total: 40, outcomes })
}

/** A list of version 1, with 40 words and 30 results. */
function oldList(number) {
  const words = upTo(40).map((place) => `w${spelled(1000 + number * 40 + place)}`)
  const game = linkCode(words)
  const source = { kind: 'file', name: 'words.docx', base64: wordFile(words) }
  const results = [{ game, results: upTo(30).map((pupil) => resultOf(game, `Pupil ${pupil}`)) }]
  const draft = { source, alphabet: 'en', rules: { ...DEFAULT_RULES, order: 'listed' } }
  return { id: `list${number}`, name: `List ${number}.`, changed: 1790000000000 + number, draft, results }
}

async function importLists(page, lists) {
  await showLists(page)
  await pick(page, 'Import a backup', file('b.json', JSON.stringify({ format: 'hangman-lists', version: 1, lists })))
}

/** How many lists, words and results there are. */
const totalsOf = (lists) => [
  lists.length,
  lists.flatMap((list) => list.rows).length,
  lists.flatMap((list) => list.results.flatMap((table) => table.results)).length,
]
const storedIn = async (page) => totalsOf((await recordsIn(page)).map(({ list }) => list))

test('a year of 200 lists and 6,000 results, in two tabs, outlasts a disk that is full half way', async ({
  page,
  context,
  baseURL,
}) => {
  test.slow()
  const lists = upTo(200).map(oldList)
  const [{ game }] = lists[0].results
  const session = await context.newCDPSession(page)
  const setQuota = (quotaSize) =>
    session.send('Storage.overrideQuotaForOrigin', { origin: new URL(baseURL).origin, quotaSize })
  const slow = { timeout: 60_000 }

  // The first 40 are as the last release left them, and one result was scanned.
  const saves = lists.slice(0, 40).map((data) => [`maker-list:${data.id}`, JSON.stringify({ version: 1, data })])
  const received = JSON.stringify({ version: 1, data: [resultOf(game, 'Scanned')] })
  await store(page, { ...Object.fromEntries(saves), received })
  await setQuota(5_000_000)
  await page.goto('./#/make')
  await openList(page, /^List 0\./)
  const other = await context.newPage()
  await other.goto('./#/make')
  await openList(other, /^List 0\./)

  await importLists(page, lists)
  const report = page.getByRole('dialog').getByText('Lists added')
  // Each failed poll of `expect` takes an accessibility snapshot in the page, which would hold up the import.
  await report.waitFor(slow)
  await expect(report).toHaveText(/added: \d+\. Lists that were here already: 40\. Lists that are not saved: \d+/)
  const [added, , refused] = (await report.textContent()).match(/\d+/g).map(Number)
  expect(added + refused).toBe(160)
  await setQuota(1)
  await page.keyboard.press('Escape')
  await press(page, 'Add them')
  await expect(page.getByText('The results are not saved')).toBeVisible()
  await expect(page.getByRole('alert')).toHaveText(new RegExp(`not saved: ${refused + 1}\\..*List 0\\.`))
  expect(await page.evaluate((key) => localStorage.getItem(key), keyOf('received'))).toBe(received)
  expect(totalsOf(JSON.parse(await backupFrom(page)).lists)).toEqual([200, 8000, 6001])
  expect(await storedIn(other)).toEqual([1, 40, 30].map((each) => each * (40 + added)))
  await expectAccessible(page)

  await setQuota(undefined)
  await other.getByLabel('Paste the links').fill(`#/result/${resultOf(game, 'Pasted')}`)
  await press(other, 'Add to the table')
  await expect(other.getByText('Results added: 1')).toBeVisible()
  await page.getByLabel('Title').fill('Typed')
  await expectKept(page)
  await press(page, 'Try again')
  await page.getByRole('alert').waitFor({ state: 'hidden', ...slow })

  const fresh = await context.newPage()
  await fresh.goto('./#/make')
  await expect(fresh.getByRole('button', { name: 'My lists 200' })).toBeVisible()
  await expect(fresh.getByLabel('Title')).toHaveValue('Typed')
  await expect(rows(fresh).first()).toHaveText('wabbb')
  await expect(fresh.getByRole('rowheader', { name: /^(Scanned|Pasted)$/ })).toHaveCount(2)
  expect(await storedIn(fresh)).toEqual([200, 8000, 6002])
})
