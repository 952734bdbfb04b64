import { describe, expect, test } from 'vitest'
import { readWordFile } from '../index.js'
import { fixture, wordsIn, xlsxOf, zip } from './files.test.support.js'

const NOUNS = ['der Tisch <-e>|table|Home', 'die Tür <-en>|"door", or gate|Home', 'der Hund|dog|Pets']

describe.each(['xlsx', 'ods'])('a workbook saved as .%s', (kind) => {
  const file = fixture(`workbook.${kind}`)

  test('gives its first sheet with words, names the others, and numbers lines as the rows are', async () => {
    expect(await wordsIn(new Blob([file]))).toEqual(NOUNS)
    expect(await readWordFile(file)).toMatchObject({
      sheets: ['Empty', 'Nouns', 'Formulas', 'Sections', 'One column'],
      warnings: [{ code: 'other-sheets', params: { sheet: 'Nouns' } }],
      skipped: [
        { line: 1, code: 'not-an-entry', text: 'Class 5 German' },
        { line: 7, code: 'repeated-word', params: { firstLine: 6 } },
      ],
    })
  })

  test.each([
    ['formulas', ['sunflower|42', 'Christmas|25.12.', 'half|50%']],
    [3, ['fig|Feige|Fruit', 'pear|Birne|Fruit', 'oak|Eiche|Trees']],
    ['One column', ['ice cream', 'to go <went, gone>', 'owl']],
  ])('gives the sheet %j as it is shown', async (sheet, words) => {
    expect(await wordsIn(file, { sheet })).toEqual(words)
    expect((await readWordFile(file, { sheet })).warnings).toEqual([])
  })

  test('takes the options of readWordList', async () => {
    const options = { sheet: 1, wordColumn: 'Word', hintColumn: null, categoryColumn: null, annotations: false }
    expect(await wordsIn(file, options)).toEqual(['der Tisch, -e', 'die Tür, -en', 'der Hund'])
  })

  test.each([
    ['Verbs', 'unknown-sheet'],
    [5, 'unknown-sheet'],
    [-1, 'invalid-option'],
    ['Empty', 'empty-list'],
  ])('refuses the sheet %j', (sheet, code) => expect(readWordFile(file, { sheet })).rejects.toMatchObject({ code }))
})

describe.each(['docx', 'odt'])('a document saved as .%s', (kind) => {
  test('gives its table, and lists the text above it', async () => {
    const file = fixture(`table.${kind}`)
    expect(await wordsIn(file)).toEqual(NOUNS)
    const { skipped, warnings, sheets } = await readWordFile(file)
    expect(skipped.map(({ text }) => text).slice(0, 2)).toEqual([
      'Class 5 German',
      'Please learn these words by Friday.',
    ])
    expect([warnings, sheets]).toEqual([[], undefined])
  })

  test('gives its numbered lists under their headings, without comments, footnotes or deleted text', async () => {
    expect(await wordsIn(fixture(`list.${kind}`))).toEqual([
      'owl|hunts at night|Animals',
      'sea lion|swims|Animals',
      'to go <went, gone>|to leave|Verbs',
    ])
  })

  test('gives lists that a table lays out, lines of one paragraph, and a text box', async () => {
    expect(await wordsIn(fixture(`layout.${kind}`))).toEqual(['ant', 'bee', 'cow', 'ice cream', 'eel', 'fox', 'gnu'])
  })
})

test('reads inline strings, cells without addresses, and a word that looks like a comment', async () => {
  const cell = (text) => `<x:c t="inlineStr"><x:is><x:t>${text}</x:t><x:rPh><x:t>aid</x:t></x:rPh></x:is></x:c>`
  const file = await xlsxOf(
    `<x:row>${cell('#tag')}${cell('a_x000D_b')}</x:row><x:row>${cell('ox')}${cell('c')}</x:row>`,
  )
  expect(await wordsIn(file)).toEqual(['#tag|a b', 'ox|c'])
})

test('passes over a cover sheet, and says which it read', async () => {
  const sheet = (name, ...lines) =>
    `<table name="${name}">${lines.map((line) => `<table-row><c><p>${line}</p></c></table-row>`).join('')}</table>`
  const file = await zip({
    'META-INF/manifest.xml': '<manifest/>',
    'content.xml': `<d><body><spreadsheet>${sheet('Cover', 'Welcome')}${sheet('List', 'ox', 'hen', 'pig')}</spreadsheet></body></d>`,
  })
  expect(await readWordFile(file)).toMatchObject({ words: { length: 3 }, warnings: [{ params: { sheet: 'List' } }] })
})
