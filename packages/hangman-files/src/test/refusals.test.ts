import { expect, test, vi } from 'vitest'
import { readWordFile } from '../index.js'
import { fixture, wordsIn, xlsxOf, zip } from './files.test.support.js'

const refusalOf = (file) => readWordFile(file).catch((error) => error)

test.each(['locked.xlsx', 'locked.ods'])('%s says that it is locked', async (name) => {
  expect(await refusalOf(fixture(name))).toMatchObject({ code: 'locked-file', message: /password/ })
})

test.each(['workbook.xlsx', 'list.odt'])('%s, cut short or with a byte changed, is never misread', async (name) => {
  const file = fixture(name)
  const words = await wordsIn(file)
  expect(await refusalOf(file.subarray(0, file.length / 2))).toMatchObject({ code: 'damaged-file' })
  let refused = 0
  for (let at = 100; at < file.length - 2000; at += 211) {
    const read = await wordsIn(file.with(at, file[at] ^ 4)).catch(({ code }) => code)
    if (read === 'damaged-file') refused++
    else expect(read).toEqual(words)
  }
  expect(refused).toBeGreaterThan(0)
})

test('a file over 10 MB is refused without being read', async () => {
  const file = { size: 10 * 2 ** 20 + 1, arrayBuffer: vi.fn() }
  expect(await refusalOf(file)).toMatchObject({ code: 'file-too-large', params: { megabytes: 10 } })
  expect(file.arrayBuffer).not.toHaveBeenCalled()
})

test('a file over 50 MB unpacked is refused, also when it states a smaller size', async () => {
  const file = Buffer.from(await xlsxOf(' '.repeat(51 * 2 ** 20)))
  expect(await refusalOf(file)).toMatchObject({ code: 'file-too-large', params: { megabytes: 50 } })
  file.writeUInt32LE(1000, file.lastIndexOf('PK\x01\x02') + 24)
  file.writeUInt32LE(1000, file.lastIndexOf('PK\x03\x04') + 22)
  expect(await refusalOf(file)).toMatchObject({ code: 'damaged-file' })
})

test('a small file that repeats a cell a billion times is refused', async () => {
  const row = '<table-row number-rows-repeated="1000000"><c number-columns-repeated="1000"><p>ox</p></c></table-row>'
  const file = await zip({
    'META-INF/manifest.xml': '<manifest/>',
    'content.xml': `<d><body><spreadsheet><table>${row}</table></spreadsheet></body></d>`,
  })
  expect(await refusalOf(file)).toMatchObject({ code: 'file-too-large' })
})

test('other files are refused as what they are', async () => {
  expect(await refusalOf(await zip({ 'words.txt': 'cat' }))).toMatchObject({ code: 'unsupported-file' })
  expect(await refusalOf(await zip({ 'collection.anki2': '' }))).toMatchObject({ code: 'anki-package' })
  expect(await refusalOf(await xlsxOf(''))).toMatchObject({ code: 'empty-list' })
  expect(await refusalOf(new Blob(['%PDF-1.7']))).toMatchObject({ code: 'document-file' })
  expect(await refusalOf(undefined)).toMatchObject({ code: 'not-text' })
})
