import { expect, test } from 'vitest'
import { readWordList } from '../index.js'
import { clean, read, refusalOf } from './read.test.support.js'

const SHAPES = {
  csv: 'word,hint\ncat,gato\ndog,perro',
  pairs: 'cat - gato\ndog - perro',
  anki: '#separator:tab\ncat\tgato\ndog\tperro',
  objects: '[{"word":"cat","hint":"gato"},{"word":"dog","hint":"perro"}]',
  map: '{"cat":"gato","dog":"perro"}',
  kvtml: `<kvtml><entries>
    <entry><translation><text>cat</text></translation><translation><text>gato</text></translation></entry>
    <entry><translation><text>dog</text></translation><translation><text>perro</text></translation></entry>
  </entries></kvtml>`,
}

test.each(Object.entries(SHAPES))('the columns of %s can be swapped or left out', (_, text) => {
  expect(read(text, { wordColumn: 1, hintColumn: 0 })).toEqual(clean('gato|cat', 'perro|dog'))
  expect(read(text, { wordColumn: 1 })).toEqual(clean('gato|cat', 'perro|dog'))
  expect(read(text, { hintColumn: null })).toEqual(clean('cat', 'dog'))
  expect(read(text, { hintColumn: null, categoryColumn: 1 })).toEqual(clean('cat||gato', 'dog||perro'))
})

test.each([
  ...Object.values(SHAPES),
  'cat dog owl',
  '[Pets]\ncat: purrs\ndog: barks',
  '{"Pets":["cat"]}',
  'animal,cat\nfruit,fig',
])('choosing the roles that `columns` reports for %j changes nothing, and ends the doubt', (text) => {
  const { words, columns } = readWordList(text)
  const [wordColumn, hintColumn, categoryColumn] = ['word', 'hint', 'category']
    .map((role) => columns.findIndex((column) => column.role === role))
    .map((index) => (index < 0 ? null : index))
  expect(readWordList(text, { wordColumn, hintColumn, categoryColumn })).toMatchObject({ words, columns, warnings: [] })
})

test('columns have their names, first values and roles, with the sections last', () => {
  expect(readWordList('No,Word,Clue,\n[Pets]\n1,cat,purrs,\n2,dog,,').columns).toEqual([
    { name: 'No', samples: ['1', '2'] },
    { name: 'Word', samples: ['cat', 'dog'], role: 'word' },
    { name: 'Clue', samples: ['purrs'], role: 'hint' },
    { samples: ['Pets', 'Pets'], role: 'category' },
  ])
})

test('a column is found by its name in any case, even in a header that is not known', () => {
  expect(read('foo,bar\ncat,gato', { wordColumn: 'BAR', hintColumn: 'foo' })).toEqual(clean('gato|cat'))
  expect(
    read('[{"foo":"cat","bar":"gato"},{"bar":"perro","foo":"dog"}]', { wordColumn: 'bar', hintColumn: null }),
  ).toEqual(clean('gato', 'perro'))
})

test('a chosen column overrules a grid of words, a single line and the sections', () => {
  expect(read('Pets,Trees\ncat,oak\ndog,elm', { wordColumn: 'Trees', hintColumn: null })).toEqual(clean('oak', 'elm'))
  expect(read('cat,gato', { hintColumn: 1 })).toEqual(clean('cat|gato'))
  expect(read('[Pets]\ncat\ndog', { categoryColumn: null })).toEqual(clean('cat', 'dog'))
})

test.each([
  ['-', 'cat-gato\ndog-perro', ['cat|gato', 'dog|perro']],
  [' ', 'cat it purrs\ndog it barks', ['cat|it purrs', 'dog|it barks']],
  [' means ', 'gato means cat\nperro means dog', ['gato|cat', 'perro|dog']],
  ['/', 'ice cream/hot dog', ['ice cream', 'hot dog']],
  ['\n', 'yes, please\nno, thanks', ['yes, please', 'no, thanks']],
  ['\n', 'ice cream', ['ice cream']],
])('the separator %j is used as given', (separator, text, words) => {
  expect(read(text, { separator })).toEqual(clean(...words))
})

test.each([
  [{ wordColumn: 'mot' }, 'unknown-column', { column: 'mot' }],
  [{ hintColumn: 2 }, 'unknown-column', { column: 2 }],
  [{ wordColumn: null }, 'invalid-option', { option: 'wordColumn' }],
  [{ categoryColumn: -1 }, 'invalid-option', { option: 'categoryColumn' }],
  [{ encoding: 'klingon' }, 'invalid-option', { option: 'encoding' }],
  [{ annotations: 'no' }, 'invalid-option', { option: 'annotations' }],
  [{ separator: '' }, 'invalid-option', { option: 'separator' }],
])('refuses %j', (options, code, params) => {
  expect(refusalOf(SHAPES.csv, options)).toMatchObject({ code, params })
})

test('origins say where each word stood, whichever column holds the words', () => {
  const file = 'word,hint,no\nowl,búho,1\n\nfox,zorro,2'
  const origins = [
    { line: 2, text: 'owl,búho,1', cells: ['owl', 'búho', '1'] },
    { line: 4, text: 'fox,zorro,2', cells: ['fox', 'zorro', '2'] },
  ]
  expect(readWordList(file, { origins: true }).origins).toEqual(origins)
  expect(readWordList(file, { origins: true, wordColumn: 1 }).origins).toEqual(origins)
  expect(readWordList(file)).not.toHaveProperty('origins')
})
