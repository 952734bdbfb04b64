import { expect, test } from 'vitest'
import { readWordList } from '../index.js'
import { clean, read } from './read.test.support.js'

const ENTRIES = [
  ['der Stuhl, ¨-e', 'der Stuhl <¨-e>'],
  ['das Fenster, -', 'das Fenster <->'],
  ['Gabel, die, -n', 'Gabel <die, -n>'],
  ['das Buch, die Bücher', 'das Buch <die Bücher>'],
  ['die Kuh, Kühe', 'die Kuh <Kühe>'],
  ['Baum {m}', 'Baum <m>'],
  ['mensa, -ae f.', 'mensa <-ae, f.>'],
  ['warten auf + Akk.', 'warten auf <+ Akk.>'],
  ['to swim (swam, swum)', 'to swim <swam, swum>'],
  ['(sich) waschen', 'waschen <sich>'],
  ['thumb /θʌm/', 'thumb </θʌm/>'],
  ['knee [niː] (n.)', 'knee <[niː], n.>'],
  ['alto/a', 'alto </a>'],
  ['grand(e)', 'grand <grand(e)>'],
  ['maison f.', 'maison <f.>'],
  ['look after sb', 'look after <sb>'],
]

test.each(['\t', ',', ', ', ';', ' - ', ': ', ' = '])('an annotation is never split at %j, nor guessed', (mark) => {
  const text = ENTRIES.map(([written], index) => `${written}${mark}clue${'s'.repeat(index)}`).join('\n')
  expect(read(text).words).toEqual(ENTRIES.map(([, word], index) => `${word}|clue${'s'.repeat(index)}`))
})

test.each(ENTRIES)('%j needs no hint and no warning, and can be kept whole', (written, word) => {
  const text = `${written}\nx${written}`
  expect(read(text)).toMatchObject({ words: { 0: word, length: 2 }, warnings: [] })
  expect(read(text, { annotations: false })).toEqual(clean(written, `x${written}`))
})

test('entries that differ only in their annotation are both kept', () => {
  const { words, skipped } = readWordList('bat (animal)\nbat (sport)\nBat (sport)')
  expect(words).toEqual([
    { word: 'bat', annotation: 'animal' },
    { word: 'bat', annotation: 'sport' },
  ])
  expect(skipped).toMatchObject([{ line: 3, code: 'repeated-word' }])
})

test.each([
  'w01\tcat\t/kæt/\tpurrs\nw02\tdog\t/dɒɡ/\tbarks',
  'Word,Pronunciation,Meaning\ncat,/kæt/,purrs\ndog,/dɒɡ/,barks',
  'cat /kæt/ purrs\ndog /dɒɡ/ barks',
])('the phonetics of %j are the annotation', (text) => {
  expect(read(text)).toEqual(clean('cat </kæt/>|purrs', 'dog </dɒɡ/>|barks'))
})

test('a column of parts of speech is the annotation, and no hint', () => {
  const text = 'Word,Word type,Meaning\ncat,noun,purrs\nrun,verb,go fast'
  expect(read(text)).toEqual(clean('cat <noun>|purrs', 'run <verb>|go fast'))
  expect(read(text, { annotations: false })).toEqual(clean('cat|purrs', 'run|go fast'))
})

test('columns of web addresses become the clue, and other addresses do not', () => {
  const text = [
    'Word,Picture,,Source',
    'cat,https://a.test/1,http://a.test/cat.mp3?v=2,https://a.test/page',
    'dog,javascript:alert(1),file:///dog.mp3,',
    'owl,owl.png,,',
  ].join('\n')
  expect(readWordList(text).words).toEqual([
    { word: 'cat', clue: { image: 'https://a.test/1', audio: 'http://a.test/cat.mp3?v=2' } },
    { word: 'dog' },
    { word: 'owl' },
  ])
  expect(readWordList('https://a.test/1.jpg\tox\nhttps://a.test/2.jpg\thy').words[0]).toEqual({
    word: 'ox',
    clue: { image: 'https://a.test/1.jpg' },
  })
})

test('an object in the middle of a phrasal verb does not split it', () => {
  expect(readWordList('take (sth) off\nlook (sb) up').words).toEqual([
    { word: 'take off', annotation: 'sth' },
    { word: 'look up', annotation: 'sb' },
  ])
})

test('under a title, a part of speech still parts each word from its hint', () => {
  const { words } = readWordList('Unit 4 Vocabulary\n\n1) ancient (adj) very old\n2) wander (v) walk slowly')
  expect(words.map(({ word, hint }) => [word, hint])).toEqual([
    ['ancient', 'very old'],
    ['wander', 'walk slowly'],
  ])
})
