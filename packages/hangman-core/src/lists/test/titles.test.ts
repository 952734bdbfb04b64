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
].flat()

/** Each column as its name and the field that it holds. */
const HEADERS = [
  { Word: 'word' },
  { Word: 'word', Hint: 'hint' },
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

test('a list reads the same with or without titles above its header', () => {
  const list = fc.tuple(fc.constantFrom(...HEADERS), fc.subarray(ENTRIES, { minLength: 3 }))
  const property = fc.property(list, titles, separators, ([header, entries], above, separator) => {
    const rows = rowsOf(header, entries)
    const { words } = readWordList(write(rows, separator))
    expect(words.map(({ word }) => word)).toEqual(entries.map(({ word }) => word))
    expect(readWordList(write([...above, ...rows], separator)).words).toEqual(words)
  })
  fc.assert(property, { seed: 21, numRuns: 500 })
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
