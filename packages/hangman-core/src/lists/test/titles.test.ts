import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readWordList } from '../index.js'
import { read } from './read.test.support.js'

const ENTRIES = [
  { word: 'le pain', hint: 'bread', topic: 'Food' },
  { word: 'le lait', hint: 'milk', topic: 'Food' },
  { word: 'la chouette', hint: 'night bird', topic: 'Animals' },
  { word: 'renard', hint: 'fox', topic: 'Animals' },
  { word: 'cheval', hint: 'horse', topic: 'Animals' },
  { word: 'riz', hint: 'rice', topic: 'Food' },
]
const TITLES = [
  ['Spelling list', 'Spring term', 'Class 4b', 'Mrs Okafor', 'Vocabulary', 'Unit 3', 'French', 'Name:', 'Date:'],
  ['2025-03-14', 'Learn these by Friday', 'Animals', 'Word list', 'Week 2', 'HOMEWORK', '', '', ''],
  ['Oak School', 'Teacher', 'my words', '12', 'English', 'Topic', 'Test on Monday!', 'Lesson 4: At home', 'Words'],
].flat()

const NAMES = ['Vocabulary', 'French', 'English', 'Topic', 'Words', 'Word list', 'my words']

/** Each column as its name and the field that it holds. */
const HEADERS = [
  { Word: 'word' },
  { Word: 'word', Hint: 'hint' },
  { word: 'word', hint: 'hint' },
  { Clue: 'hint', Answer: 'word' },
  { French: 'word', English: 'hint' },
  { Week: 'number', French: 'word', English: 'hint' },
  { Topic: 'topic', Meaning: 'hint', Term: 'word' },
  { 'No.': 'number', mot: 'word', traduction: 'hint' },
]

const rowsOf = (header, entries) => [
  Object.keys(header),
  ...entries.map((entry, at) => Object.values(header).map((field) => entry[field] ?? `${at + 1}`)),
]
const write = (rows, separator) => rows.map((cells) => cells.join(separator)).join('\n')
const separators = fc.constantFrom('\t', ',', ';')
const titles = fc.array(fc.array(fc.constantFrom(...TITLES), { minLength: 1, maxLength: 5 }), { maxLength: 4 })

/** A header with one known name, or with two short ones, is hard to tell from a title. */
const WEAK_HEADERS = [
  { Word: 'word', Notes: 'hint' },
  { fr: 'word', en: 'hint' },
]
const capitalised = (text) => text[0].toUpperCase() + text.slice(1)

test('a list reads the same with or without titles above its header, or a warning quotes the header', () => {
  const inCapitals = ENTRIES.map((entry) => ({
    ...entry,
    word: capitalised(entry.word),
    hint: capitalised(entry.hint),
  }))
  const lists = fc.record({
    header: fc.constantFrom(...HEADERS, ...WEAK_HEADERS),
    entries: fc.oneof(fc.subarray(ENTRIES, { minLength: 3 }), fc.subarray(inCapitals, { minLength: 3 })),
    above: titles,
    separator: separators,
    isPadded: fc.boolean(),
  })
  const cases = fc.sample(lists, { seed: 21, numRuns: 1500 })
  const changed = cases.filter(({ header, entries, above, separator, isPadded }) => {
    // A spreadsheet gives every row as many cells as the widest.
    const pad = (cells) => (isPadded ? Array.from({ length: 5 }, (_, at) => cells[at] ?? '') : cells)
    const rows = rowsOf(header, entries)
    const plain = readWordList(write(rows.map(pad), separator))
    expect(plain.words.map(({ word }) => word)).toEqual(entries.map(({ word }) => word))

    const text = write([...above, ...rows].map(pad), separator)
    const { words, warnings } = readWordList(text)
    if (isDeepStrictEqual(words, plain.words)) return false
    expect(
      warnings.map(({ params }) => params.line),
      text,
    ).toContain(above.length + 1)
    return true
  })
  expect(changed.length, 'titles such as "English, Words" are ambiguous, but rare').toBeLessThan(cases.length / 100)
}, 120_000)

test('titles that name no column never change a list', () => {
  const plainTitles = titles.map((rows) => rows.map((cells) => cells.filter((cell) => !NAMES.includes(cell))))
  const list = fc.tuple(fc.constantFrom(...HEADERS, ...WEAK_HEADERS), fc.subarray(ENTRIES, { minLength: 3 }))
  const property = fc.property(list, plainTitles, separators, ([header, entries], above, separator) => {
    const rows = rowsOf(header, entries)
    expect(readWordList(write([...above, ...rows], separator)).words).toEqual(
      readWordList(write(rows, separator)).words,
    )
  })
  fc.assert(property, { seed: 21, numRuns: 500 })
}, 120_000)

test.each([
  ['Vocabulary\nWord\nVerb\nNoun', ['Word', 'Verb', 'Noun']],
  ['Term,Notes\nWord,A unit of language\nverb,an action', ['Word|A unit of language', 'verb|an action']],
])('a first entry that reads like the header is kept and quoted in %j', (text, words) => {
  expect(read(text).words).toEqual(words)
  expect(readWordList(text).warnings[0]).toMatchObject({ code: 'odd-row', params: { line: 2, sample: 'Word' } })
})

test.each([
  ['en,es\ngroup,grupo\ncat,gato\nowl,búho', ['group|grupo', 'cat|gato', 'owl|búho']],
  [
    'Cow,Vaca\nHen,Gallina\nOwl,Búho\nWord,Palabra\nOx,Buey\nBee,Abeja',
    'Cow|Vaca Hen|Gallina Owl|Búho Word|Palabra Ox|Buey Bee|Abeja'.split(' '),
  ],
  ['Cow,vaca\nHen,gallina\nGroup,grupo', ['Cow|vaca', 'Hen|gallina', 'Group|grupo']],
  ['waiter\nEnglish\nplum\napple', ['waiter', 'English', 'plum', 'apple']],
])('an entry that is also a column name needs no warning in %j', (text, words) => {
  expect(read(text)).toEqual({ words, warnings: [] })
})

test('Latin names above another script are a header', () => {
  expect(read('glyph,reading\n山,やま\n川,かわ')).toEqual({
    words: ['山|やま', '川|かわ'],
    warnings: ['guessed-heading'],
  })
})

test('each table is read by its own header', () => {
  const header = fc.constantFrom(...HEADERS.slice(1))
  const title = fc.subarray([['Spelling list'], ['Unit 4', 'Spring term']])
  const property = fc.property(header, header, title, separators, (first, second, between, separator) => {
    const rows = [...rowsOf(first, ENTRIES.slice(0, 3)), [], ...between, ...rowsOf(second, ENTRIES.slice(3))]
    expect(readWordList(write(rows, separator)).words).toMatchObject(ENTRIES.map(({ word, hint }) => ({ word, hint })))
  })
  fc.assert(property, { seed: 21, numRuns: 200 })
})

test('a short first table is not taken for the titles of the second', () => {
  const text =
    'Topic,Meaning,Term\nPets,Hund,Dog\nPets,Katze,Cat\n\nSpelling list\nUnit 4\nWord,Hint\nCow,Kuh\nHen,Huhn'
  expect(read(text).words).toEqual(['Dog|Hund|Pets', 'Cat|Katze|Pets', 'Cow|Kuh', 'Hen|Huhn'])
})

test('a header with no rows under it does not choose the columns', () => {
  const text = 'Name,Topic\nName:,\npage 12,my words,Topic,French\n\nFrench,English\nrenard,fox\nriz,rice'
  expect(read(text).words).toEqual(['renard|fox', 'riz|rice'])
})

test('a header of unknown names is found under a title of two cells', () => {
  expect(read('Irregular verbs\tClass 4b\nVerb\tPast\ngo\twent\nsee\tsaw').words).toEqual(['go|went', 'see|saw'])
})

test.each([
  ['above a gap', 'Mrs Okafor,Animals\n\nen,de'],
  ['wider than the table', 'Oak School,Animals,Teacher\nen,de'],
  ['in small letters', 'my words,12\nen,de'],
])('a header of weak names is found under a title %s', (_, top) => {
  expect(read(`${top}\nDog,Hund\nCat,Katze\nCow,Kuh`).words).toEqual(['Dog|Hund', 'Cat|Katze', 'Cow|Kuh'])
})

test.each([
  ['yo,I\ntú,you\n\nel,he\nella,she\nnos,us', 5],
  ['red\nblue\nEnglish\ngreen\npink', 5],
  ['go,went,gone\nword,Wort\nbook,Buch\npen,Stift', 4],
])('an entry that reads like a header stays one in %j', (text, count) => {
  expect(read(text).words).toHaveLength(count)
})

test('a row above the header that looks like an entry is pointed out', () => {
  expect(readWordList('ox,buey\nword,hint\ncat,gato').warnings).toMatchObject([
    { code: 'guessed-heading', params: { line: 1, sample: 'ox,buey' } },
  ])
})

test('a table without a header keeps its rows when a later one has a header', () => {
  expect(read('ox,buey\ncat,gato\nowl,búho\nhen,gallina\n\nHint,Word\nzorro,fox')).toEqual({
    words: ['ox|buey', 'cat|gato', 'owl|búho', 'hen|gallina', 'fox|zorro'],
    warnings: ['guessed-heading'],
  })
})

test('a row that names one language twice is an entry', () => {
  const { words } = read('der Dom;cathedral;Er ist alt.\nDeutsch;German;Ich lerne es.\ndort;there;Da ist es.')
  expect(words).toEqual(['der Dom|cathedral', 'Deutsch|German', 'dort|there'])
})
