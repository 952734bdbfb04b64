import { getView } from 'hangman-core'
import { english, german, greek, hebrew, spanish, turkish, ukrainian } from 'hangman-core/alphabets'
import { expect, test } from 'vitest'
import { after, guess, pattern, start } from '../../test/play.js'

test('Christmas is won in lower case, and keeps its capital', () => {
  const state = after(start('Christmas'), 'christma')
  expect([getView(state).status, pattern(state)]).toEqual(['won', 'Christmas'])
})

test('ISO-9000 is won by i, s and o', () => {
  expect(pattern(start('ISO-9000'))).toBe('___-9000')
  expect(getView(after(start('ISO-9000'), 'iso')).status).toBe('won')
})

test.each(['e', 'é', 'È', 'e\u0301'])('péremption: %s shows é and e', (letter) => {
  expect(pattern(after(start('péremption'), guess(letter)))).toBe('_é_e______')
})

test('a word typed with separate accents has one slot a letter', () => {
  const state = after(start('cafe\u0301'), 'e')
  expect(getView(state).slots.slice(3)).toEqual([{ state: 'found', char: 'é' }])
})

test.each([
  ['its own key before its base letter', spanish, 'niño', 'n', 'n___'],
  ['its own key', spanish, 'niño', 'Ñ', '__ñ_'],
  ['its own key before a Latin fold', german, 'Spaß', 's', 'S___'],
  ['its own key before its fold', { ...german, fold: { ä: 'a' } }, 'Bär', 'a', '___'],
  ['its fold', greek, 'σεισμός', 'ς', 'σ__σ__ς'],
  ['its fold before its base letter', { ...english, fold: { å: 'o' } }, 'påsa', 'o', '_å__'],
  ['its fold before a Latin fold', { ...english, fold: { ł: 'w' } }, 'łal', 'w', 'ł__'],
  ['the fold of its base letter', hebrew, 'לָךְ', 'כ', '_ךְ'],
  ['the nearest key, one accent at a time', ukrainian, 'ї́сти', 'ї', 'ї́___'],
  ['a Latin fold', english, 'Łódź, Tromsø', 'lo', 'Łó__, __o__ø'],
  ['the case rules of Turkish', turkish, 'Irİs', 'ı', 'I___'],
  ['the case rules of Turkish, in a guess', turkish, 'ılik', 'İ', '__i_'],
  ['the case rules of English', english, 'İzmIr', 'i', 'İ__I_'],
])('a letter is found by %s', (_, alphabet, word, keys, shown) => {
  expect(pattern(after(start(word, { alphabet }), keys))).toBe(shown)
})

test.each([
  ['cœur', 'œ', 'coeur'],
  ['Æsop', 'æ', 'AEsop'],
  ['Straße', 'ß', 'Strasse'],
  ['ﬁn', 'ﬁ', 'fin'],
])('%s: %s is spelled out as two slots, and guessing it does nothing', (word, letter, spelled) => {
  const state = start(word)
  expect(getView(state).slots).toHaveLength(spelled.length)
  expect(after(state, letter)).toBe(state)
  expect(pattern(after(state, spelled))).toBe(spelled)
})

test.each([' ', '7', '-', '’', 'ʼ', '€', '😀', '👩🏽‍🚀', '🇳🇿', 'ℹ️', '1️⃣'])('"%s" is given, in one slot', (char) => {
  expect(getView(start(`a${char}b`)).slots).toEqual([
    { state: 'hidden' },
    { state: 'given', char },
    { state: 'hidden' },
  ])
})

test('a letter under thousands of accents is played like any other', () => {
  const letter = `a${'\u0301'.repeat(3900)}`
  expect(after(start(letter), guess(letter), 'a').wins).toBe(1)
})
