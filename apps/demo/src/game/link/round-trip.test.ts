import fc from 'fast-check'
import { checkWord, createGame } from 'hangman-core'
import { alphabetFor, english, hebrew } from 'hangman-core/alphabets'
import { expect, it } from 'vitest'
import { codeIn, readCode, writeCode } from './code.js'
import fixture from './fixtures/version-1.json'
import fixture2 from './fixtures/version-2.json'
import { DEFAULT_RULES, optionsOf } from './game.js'

it('opens a link of version 1', () => {
  expect(readCode(fixture.code).game).toEqual(fixture.game)
})

it('opens a link of version 2', () => {
  expect(readCode(fixture2.code).game).toEqual(fixture2.game)
})

it('writes version 2 only for an annotation or a clue', () => {
  const versionOf = (word) => writeCode({ words: [word], alphabet: english }).code[0]
  expect(versionOf({ word: 'owl', hint: 'Hoots', annotation: '' })).toBe('1')
  expect(versionOf({ word: 'owl', annotation: 'n.' })).toBe('2')
  expect(versionOf({ word: 'owl', clue: { audio: 'https://a.test/1.mp3' } })).toBe('2')
})

it('plays both entries that differ only in their annotation', () => {
  const game = createGame(optionsOf(fixture2.game))
  game.start()
  while (!game.getSnapshot().finished) {
    game.surrender()
    game.newWord()
  }
  expect(game.getSnapshot().results.map(({ word }) => word)).toEqual(fixture2.game.words)
})

it('makes a link of one word with the default rules', () => {
  const game = { words: [{ word: 'שלום' }], alphabet: hebrew }
  expect(readCode(writeCode(game).code).game).toEqual({ ...DEFAULT_RULES, ...game })
})

it('keeps an altered alphabet, and keys of several code points', () => {
  const alphabet = { ...english, letters: [...english.letters, 'ą̃'], rows: [['ą̃', 'a']] }
  expect(readCode(writeCode({ words: [{ word: 'ką̃' }], alphabet }).code).game.alphabet).toEqual(alphabet)
})

it('shows no word in the link', () => {
  const { code } = writeCode({ words: [{ word: 'elephant', hint: 'trunk' }], alphabet: english })
  expect(code).toMatch(/^[\w-]+[\da-f]$/)
  expect(code).not.toMatch(/elephant|trunk/i)
})

it('gives back any game, whatever its text', () => {
  const text = fc.string({ unit: 'binary', minLength: 1, maxLength: 12 })
  const word = fc.tuple(fc.constantFrom('a', 'ж', 'ש', 'ñ', '猫'), text).map((parts) => parts.join(''))
  const entry = fc.record({ word, hint: text, category: text, annotation: text }, { requiredKeys: ['word'] })
  const property = fc.property(fc.array(entry, { minLength: 1, maxLength: 8 }), text, (all, title) => {
    const alphabet = alphabetFor(all)
    const words = all.filter((each) => !checkWord(each, alphabet))
    fc.pre(words.length > 0)
    const game = { ...DEFAULT_RULES, title, alphabet, words }
    expect(readCode(writeCode(game).code).game).toEqual(game)
  })
  fc.assert(property, { seed: 5, numRuns: 100 })
})

it('gives back a game of just under 1 MB, and makes no link of one just over', () => {
  const gameOf = (bytes) => ({ words: [{ word: 'owl', hint: 'é'.repeat(bytes / 2) }], alphabet: english })
  expect(readCode(writeCode(gameOf(999_000)).code).game.words[0].hint).toHaveLength(499_500)
  expect(writeCode(gameOf(1_000_000))).toEqual({ fault: 'too-large' })
})

it.each([
  ['no words', { words: [] }, 'damaged'],
  ['a word that cannot be played', { words: [{ word: 'кот' }] }, 'damaged'],
  ['no lives', { lives: 0 }, 'damaged'],
  [
    'too many keys',
    { alphabet: alphabetFor(Array.from({ length: 201 }, (_, n) => String.fromCodePoint(0x4e00 + n))) },
    'too-many-keys',
  ],
])('makes no link that the reader would refuse: %s', (_, change, fault) => {
  expect(writeCode({ words: [{ word: 'owl' }], alphabet: english, ...change })).toEqual({ fault })
})

it('finds the code in a link, but not in a list that mentions one', () => {
  for (const page of ['game', 'embed', 'make']) expect(codeIn(` https://a.test/b/?c#/${page}/1-2-xy`)).toBe('1-2-xy')
  expect(codeIn('owl, https://a.test/#/game/1-2-xy')).toBeUndefined()
})
