import { expect, test } from 'vitest'
import { readWordList } from '../index.js'
import { clean, read } from './read.test.support.js'

test.each([
  '["cat","dog"]',
  '```json\n["cat","dog"]\n```',
  '{"author":{"name":"me"},"tags":["easy"],"words":["cat","dog"]}',
  '\ufeff// pets\n[\n "cat",\n null,\n " dog "\n]',
  '{"words":["cat","dog"]}',
  '{"version":2,"note":"for May","meta":{"by":"me"},"data":{"wordList":["cat","dog"]}}',
  '{"cat":1,"dog":1}',
  '{"1":"cat","2":"dog"}',

  '[{"word":"cat"},"dog"]',
  '[{"id":1,"name":"cat"},{"id":2,"name":"dog"}]',
  '[["cat"],["dog"]]',
  "words = [\n  'cat',  # purrs\n  'dog',\n]",
  'export const words: string[] = ["cat", "dog"];',
])('reads the words of %j', (text) => {
  expect(read(text)).toEqual(clean('cat', 'dog'))
})

test.each([
  '{"cat":"purrs","dog":"barks"}',
  '[{"word":"cat","hint":"purrs"},{"Hint":"barks","Word":"dog","level":2}]',
  '[{"palabra":"cat","pista":"purrs"},{"palabra":"dog","pista":"barks"}]',
  '[{"en":"cat","xx":"purrs"},{"en":"dog","xx":"barks"}]',
  '[{"question":"purrs","options":["a","b"],"answer":"cat"},{"question":"barks","options":[],"answer":"dog"}]',
  '[{"word":"cat","hints":["purrs","meows"]},{"word":"dog","hints":["barks"]}]',
  '[{"word":"cat","meanings":[{"pos":"n","definition":"purrs"}]},{"word":"dog","meanings":[{"definition":"barks"}]}]',
  '[["word","hint"],["cat","purrs"],["dog","barks"]]',
  '[{"cat":"purrs"},{"dog":"barks"}]',
  '{"cat":{"hint":"purrs"},"dog":{"hint":"barks"}}',
  '{"a1":{"word":"cat","hint":"purrs"},"a2":{"word":"dog","hint":"barks"}}',
  '{"words":["cat","dog"],"hints":["purrs","barks"]}',
  '{"word":"cat","hint":"purrs"}\n{"word":"dog","hint":"barks"}\n',
  "export default [{ word: 'cat', hint: 'purrs' }, { word: 'dog', hint: 'barks' }]",
])('reads the hints of %j', (text) => {
  expect(read(text)).toEqual(clean('cat|purrs', 'dog|barks'))
})

test.each([
  '{"Pets":["cat"],"Trees":["oak"]}',
  '{"en":{"nature":{"Pets":["cat"],"Trees":["oak"]}}}',
  '{"Pets":{"easy":["cat"]},"Trees":{"hard":["oak"]}}',
  '{"easy":{"Pets":["cat"]},"hard":{"Trees":["oak"]}}',
  '{"Pets":[{"word":"cat"}],"Trees":[{"word":"oak"}]}',
  '{"title":"Mine","categories":[{"name":"Pets","words":["cat"]},{"name":"Trees","words":["oak"]}]}',
  '{"p":{"name":"Pets","icon":"x","words":["cat"]},"t":{"name":"Trees","icon":"y","words":["oak"]}}',
  '[{"category":"Pets","things":["cat"]},{"category":"Trees","things":["oak"]}]',
  '[{"word":"cat","category":"Pets"},{"word":"oak","category":"Trees"}]',
  '[{"Pets":["cat"]},{"Trees":["oak"]}]',
])('reads the categories of %j', (text) => {
  expect(read(text)).toEqual(clean('cat||Pets', 'oak||Trees'))
})

test('many keys with one item each are words and their translations', () => {
  const text = '{"perro":["cane"],"casa":["abitazione","dimora"],"silla":["sedia"],"mesa":["tavolo"],"leche":["latte"]}'
  expect(read(text)).toEqual({
    words: ['perro|cane', 'casa|abitazione', 'silla|sedia', 'mesa|tavolo', 'leche|latte'],
    warnings: ['guessed-columns'],
  })
})

test.each([
  ['{"word":"cat","hint":"purrs"}', ['cat|purrs']],
  ['{"word":"palabra","cat":"gato","dog":"perro"}', ['word|palabra', 'cat|gato', 'dog|perro']],
  ['{"Pets":{"cat":"purrs"},"Trees":{"oak":"tall"}}', ['cat|purrs|Pets', 'oak|tall|Trees']],
  ['{"color":{"red":"blood"},"language":{"verb":"does"}}', ['red|blood|color', 'verb|does|language']],
  ['{"color":["red"],"items":["cup"]}', ['red||color', 'cup||items']],
  [
    '{"Sayings":["Time is money"],"Films":["Gone with the Wind"]}',
    ['Time is money||Sayings', 'Gone with the Wind||Films'],
  ],
  ['{"__proto__":["cat"],"constructor":["dog"]}', ['cat||__proto__', 'dog||constructor']],
  ['{"__proto__":{"cat":"purrs"},"b":{"dog":"barks"}}', ['cat|purrs|__proto__', 'dog|barks|b']],
])('does not mistake the keys of %j', (text, words) => {
  expect(read(text)).toEqual(clean(...words))
})

test('warns when it takes lists of sentences as hints', () => {
  const text = '{"cat":["It purrs softly","It has whiskers"],"dog":["It barks loudly"]}'
  expect(read(text)).toEqual({ words: ['cat|It purrs softly', 'dog|It barks loudly'], warnings: ['guessed-columns'] })
})

test('an entry that is left out has its line, a repeated key too', () => {
  const reasons = (text) => readWordList(text).skipped.map(({ line, code }) => [line, code])
  expect(reasons('{\n"cat":"purrs",\n"dog":"barks",\n"cat":"meows"\n}')).toEqual([[4, 'repeated-word']])
  expect(reasons('\n[\n{"word":"cat"},\n{"hint":"barks"},\n7\n]')).toEqual([
    [4, 'missing-word'],
    [5, 'no-letters'],
  ])
})

test.each([{}, { hint: 'Hoots' }])('a clue keeps its picture, description and sound beside %j', (fields) => {
  const clue = { alt: 'A bird at night', image: 'https://a.test/1', audio: 'https://a.test/2' }
  const words = [
    { word: 'owl', ...fields, clue },
    { word: 'fox', clue: { audio: 'https://a.test/fox.mp3' } },
  ]
  expect(readWordList(JSON.stringify(words)).words).toEqual(words)
  expect(readWordList(JSON.stringify(words.slice(0, 1))).words).toEqual(words.slice(0, 1))
})
