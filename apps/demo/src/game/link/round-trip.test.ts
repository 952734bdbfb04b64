import fc from 'fast-check'
import { checkWord, createGame } from 'hangman-core'
import { alphabetFor, english, hebrew } from 'hangman-core/alphabets'
import { expect, it } from 'vitest'
import { alphabets } from '../../../../../packages/hangman-core/test/alphabets.js'
import { readCode, writeCode } from './code.js'
import fixture from './fixtures/version-1.json'
import fixture2 from './fixtures/version-2.json'
import young from './fixtures/version-2-extras.json'
import { DEFAULT_RULES, optionsOf, propsOf } from './game.js'

it('opens a link of version 1', () => {
  expect(readCode(fixture.code).game).toEqual(fixture.game)
})

it('opens a link of version 2', () => {
  expect(readCode(fixture2.code).game).toEqual(fixture2.game)
})

it('writes version 2 for an annotation or a clue', () => {
  const versionOf = (word) => writeCode({ words: [word], alphabet: english }).code[0]
  expect(versionOf({ word: 'owl', hint: 'Hoots', annotation: '' })).toBe('1')
  expect(versionOf({ word: 'owl', annotation: 'n.' })).toBe('2')
  expect(versionOf({ word: 'owl', clue: { audio: 'https://a.test/1.mp3' } })).toBe('2')
})

function dealtBy(link) {
  const game = createGame(optionsOf(link))
  game.start()
  while (!game.getSnapshot().finished) {
    game.surrender()
    game.newWord()
  }
  return game.getSnapshot().results.map(({ word }) => word)
}

it('plays both entries that differ only in their annotation', () => {
  expect(dealtBy(fixture2.game)).toEqual(fixture2.game.words)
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
  ['over an hour for a word', { seconds: 3601 }, 'damaged'],
  ['a switch that is text', { spoken: 'yes' }, 'damaged'],
  ['markup for a picture', { words: [{ word: 'owl', clue: { image: '🦉<a>' } }] }, 'damaged'],
  [
    'too many keys',
    { alphabet: alphabetFor(Array.from({ length: 201 }, (_, n) => String.fromCodePoint(0x4e00 + n))) },
    'too-many-keys',
  ],
])('makes no link that the reader would refuse: %s', (_, change, fault) => {
  expect(writeCode({ words: [{ word: 'owl' }], alphabet: english, ...change })).toEqual({ fault })
})

it.each([{ spoken: true }, { sounds: true }, { seconds: 45 }, { wholeWord: true }, { hideWord: true }])(
  'writes version 2 for %j, and gives it back',
  (extra) => {
    const game = { ...DEFAULT_RULES, ...extra, words: [{ word: 'owl' }], alphabet: english }
    const { code } = writeCode(game)
    expect([code[0], readCode(code).game]).toEqual(['2', game])
  },
)

it('writes the same link of version 1 for rules that were switched off again', () => {
  const off = { spoken: false, sounds: false, seconds: undefined, wholeWord: false, hideWord: false }
  expect(writeCode({ ...fixture.game, ...off })).toEqual({ code: fixture.code })
})

it('opens a link for children who cannot read yet', () => {
  const { game } = readCode(young.code)
  expect(game).toEqual(young.game)
  expect(propsOf(game)).toEqual({ showHint: 'always', speak: 'clue', sounds: true, allowSolve: true })
  const { words, timeLimitMs } = optionsOf(game)
  expect(timeLimitMs).toBe(60_000)
  expect(words[0]).toMatchObject({ hint: 'The ____ hoots', clue: { image: expect.stringMatching(/^data:.*🦉/) } })
})

it('plays both of two words that are spelled alike where the link says so', () => {
  const words = [{ word: 'sie' }, { word: 'Sie' }, { word: 'bat', hint: 'Flies' }, { word: 'bat', hint: 'Hits' }]
  const game = { ...DEFAULT_RULES, order: 'listed', words, alphabet: english }
  expect(dealtBy(readCode(writeCode({ ...game, repeats: true }).code).game)).toEqual(words)
  expect(dealtBy(readCode(writeCode(game).code).game)).toEqual([words[0], words[2]])
})

it.each(alphabets)('carries the whole alphabet of $lang', (alphabet) => {
  const { code } = writeCode({ words: [{ word: alphabet.letters[0] }], alphabet })
  expect(readCode(code).game.alphabet).toEqual(alphabet)
  // A copy of the site that knows only version 1 would play these by the wrong rules.
  expect(code[0]).toBe(alphabet.joined || alphabet.keystrokes ? '2' : '1')
})
