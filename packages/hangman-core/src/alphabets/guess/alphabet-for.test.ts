import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { checkWord } from '../../index.js'
import { words as englishWords } from '../../words/en.js'
import { alphabetFor, english, french, russian, spanish } from '../index.js'

const guess = (list) => alphabetFor(list.split(' '))

test.each([
  ['en', 'cat DOG ISO-9000 🐈'],
  ['en', 'ﬁsh ﬂower'],
  ['fr', 'été école'],
  ['fr', 'crème garçon'],
  ['fr', 'déjà voilà où'],
  ['fr', 'cœur'],
  ['fr', 'e\u0301te\u0301'],
  ['es', 'niño'],
  ['es', 'árbol camión pingüino'],
  ['pt', 'pão'],
  ['pt', 'água você'],
  ['it', 'lunedì però'],
  ['it', 'città caffè perché'],
  ['nl', 'België ijs café'],
  ['de', 'Käse Löwe'],
  ['de', 'Tür'],
  ['de', 'STRAẞE'],
  ['sv', 'båt'],
  ['sv', 'häst björn räv'],
  ['pl', 'żółw'],
  ['tr', 'kuş ayı'],
  ['tr', 'İNEK KIZ'],
  ['tr', 'çöl üzüm'],
  ['ru', 'кот собака'],
  ['ru', 'ЁЖ МЫШЬ'],
  ['ru', 'молоко\u0301'],
  ['uk', 'кіт собака'],
  ['uk', 'м’яч вода'],
  ['el', 'σκύλος ΓΑΤΑ'],
  ['he', 'כלב ירח שלום'],
  ['he', 'שָׁלוֹם מֶלֶךְ'],
])('takes %s for "%s"', (lang, list) => {
  expect(guess(list).lang).toBe(lang)
})

test('reads the word of an object, and not its hint', () => {
  expect(alphabetFor([{ word: 'niño', hint: 'ребёнок' }, 'gato'])).toBe(spanish)
})

test('passes over what is no word', () => {
  expect(alphabetFor([])).toBe(english)
  expect(alphabetFor([null, {}, { word: 7 }, '', '123', 'ñ'.repeat(201), 'кот'])).toBe(russian)
})

describe('a stray foreign word', () => {
  test.each(['café', 'piñata', 'über', 'İstanbul'])('"%s" leaves an English list English', (stray) => {
    expect(alphabetFor([...englishWords, stray])).toBe(english)
    expect(guess(`cow sheep horse fish pony ${stray}`)).toBe(english)
  })

  test('leaves a French list French', () => {
    expect(guess('crème garçon forêt chat chien piñata')).toBe(french)
  })

  test('is not mistaken for the one accent of a short Spanish list', () => {
    expect(guess('gato perro rey idea niño')).toBe(spanish)
  })

  test('in another script gets only the keys that it needs, in a row of their own', () => {
    const alphabet = guess('кот ёж мышь собака слон DVD')
    expect(alphabet).toEqual({
      lang: 'ru',
      letters: [...russian.letters, 'd', 'v'],
      rows: [...russian.rows, ['d', 'v']],
    })
  })
})

describe('an unknown language', () => {
  test('in Latin letters gets a to z and its own', () => {
    expect(guess('Řeka kůň').letters.join('')).toBe('abcdefghijklmnňopqrřstuůvwxyz')
  })

  test.each([
    ['Arabic', 'كَلْب قطة', 'rtl', 'بةطقكل'],
    ['Hindi', 'किताब', 'ltr', 'कतब'],
    ['Serbian', 'Ђак ЉУДИ', 'ltr', 'адђикљу'],
    ['Korean', '나무'.normalize('NFD'), 'ltr', '나무'],
  ])('such as %s gets its own letters and direction', (_, list, dir, letters) => {
    expect(guess(list)).toEqual({ lang: 'und', dir, letters: [...letters] })
  })
})

test('finds every letter of any list', () => {
  const tricky = fc.constantFrom(...'aIİıßẞœĳŉǅΣςΐᾳёїשךכﬁﻻำ𝐀𐐀ʼ가ᄀ\u0301\u0323\u05b8\u200d🏽')
  const word = fc.string({ unit: fc.oneof(tricky, fc.string({ unit: 'binary', maxLength: 1 })), maxLength: 6 })
  const context = fc.constantFrom('', 'cat', 'ayı', 'кот', 'γάτα', 'כלב', 'Füße')
  const property = fc.property(fc.array(word, { maxLength: 4 }), context, (strays, common) => {
    const list = [...strays, ...Array(80).fill(common)]
    const alphabet = alphabetFor(list)
    for (const text of [...strays, common]) expect([undefined, 'no-letters']).toContain(checkWord(text, alphabet)?.code)
  })
  fc.assert(property, { seed: 14, numRuns: 300 })
})
