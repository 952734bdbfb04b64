import fc from 'fast-check'
import { fromList } from 'hangman-core'
import { english, russian } from 'hangman-core/alphabets'
import { describe, expect, test } from 'vitest'
import { refusal } from '../../test/play.js'

const words = ['ant', 'bee', 'cat', 'dog', 'eel', 'fox', 'gnu', 'hen']
const deal = (source, count, request = {}) =>
  Array.from({ length: count }, (_, index) => source({ index, alphabet: english, ...request }))

describe('the order', () => {
  test('repeats no word until all were dealt, nor twice running', () => {
    const property = fc.property(fc.subarray(words, { minLength: 2 }), fc.string(), (list, seed) => {
      const dealt = deal(fromList(list, { seed }), list.length * 6)
      for (let from = 0; from < dealt.length; from += list.length) {
        expect(new Set(dealt.slice(from, from + list.length))).toEqual(new Set(list))
      }
      expect(dealt.filter((word, index) => word === dealt[index - 1])).toEqual([])
    })
    fc.assert(property, { seed: 1894, numRuns: 300 })
  })

  test('depends on the index alone, not on what was asked before', () => {
    const source = fromList(words, { seed: 1 })
    const inTurn = deal(fromList(words, { seed: 1 }), 40)
    for (const index of [39, 2, 17, 17, 7, 8, 0]) expect(source({ index, alphabet: english })).toBe(inTurn[index])
  })

  test("follows the list's seed, else the request's, else chance", () => {
    const seeded = deal(fromList(words, { seed: 0 }), 24)
    const source = fromList(words)
    expect(deal(fromList(words, { seed: 0 }), 24, { seed: 5 })).toEqual(seeded)
    expect(deal(source, 24, { seed: 5 })).not.toEqual(seeded)
    expect(deal(source, 24, { seed: 0 })).toEqual(seeded)
    expect(deal(source, 24)).toEqual(deal(source, 24))
    expect(deal(source, 24)).not.toEqual(deal(fromList(words), 24))
  })

  test('gives each word the same chance to come first', () => {
    const firsts = Array.from({ length: 4000 }, (_, seed) => deal(fromList(words, { seed }), 1)[0])
    for (const word of words) expect(firsts.filter((first) => first === word).length / 4000).toBeCloseTo(1 / 8, 1.4)
  })

  test('is the given one with shuffle: false', () => {
    expect(deal(fromList(words, { shuffle: false }), 16, { seed: 3 })).toEqual([...words, ...words])
  })
})

describe('the words', () => {
  test('a single word is dealt again and again, with its fields', () => {
    const cat = Object.freeze({ word: 'cat', hint: 'It purrs', id: 7 })
    expect(deal(fromList(Object.freeze([cat])), 3)).toEqual([cat, cat, cat])
  })

  test('a word that is listed twice, in any case or form, counts once', () => {
    const source = fromList(['café', 'dog', { word: 'CAFE\u0301' }], { shuffle: false })
    expect(deal(source, 4)).toEqual(['café', 'dog', 'café', 'dog'])
  })

  test('lengths count letters', () => {
    const list = ['ox', 'a-b 1', 'c.a.t.', 'cafe\u0301', 'tiger']
    expect(deal(fromList(list, { minLength: 3, maxLength: 4, shuffle: false }), 3)).toEqual([list[2], list[3], list[2]])
  })

  test('a shuffled list passes over what the alphabet of each request cannot play', () => {
    const source = fromList(['кот', 'cat', '42', null, undefined])
    expect(deal(source, 3)).toEqual(['cat', 'cat', 'cat'])
    expect(deal(source, 3, { alphabet: russian })).toEqual(['кот', 'кот', 'кот'])
  })

  test('in order, an unplayable word is an error when its turn comes', () => {
    const source = fromList(['cat', 'кот'], { shuffle: false })
    expect(deal(source, 1)).toEqual(['cat'])
    expect(refusal(() => deal(source, 2)).code).toBe('unplayable-letter')
  })
})

describe('errors', () => {
  test.each([
    ['is empty', [], {}, 'Add a word'],
    ['is in another alphabet', ['кот', 'пёс'], {}, '"кот" has the letter "к"'],
    ['has no word of the length', ['кот', 'cat'], { minLength: 4 }, 'other lengths'],
    ['is not an array', 'cat', {}, 'Use an array'],
  ])('a list that %s says so', (_, list, options, reason) => {
    const error = refusal(() => deal(fromList(list, options), 1))
    expect([error.code, error.message]).toEqual(['no-words', expect.stringContaining(reason)])
  })

  test.each([-1, NaN, '5', null])('%o is refused as a length at once', (value) => {
    for (const option of ['minLength', 'maxLength']) {
      const error = refusal(() => fromList(words, { [option]: value }))
      expect(error).toMatchObject({ code: 'invalid-option', params: { option } })
    }
  })
})
