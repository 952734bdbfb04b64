import { english } from 'hangman-core/alphabets'
import { words as pack } from 'hangman-core/words/en'
import { words as quiz } from 'hangman-core/words/en-quiz'
import { describe, expect, it } from 'vitest'
import { createExpert } from '../../../game/solver/worker/expert.js'
import { wordSource } from './word-source.js'

const spellings = (words) => words.map(({ word }) => word)
const expert = createExpert(spellings(pack), english)
const LEVELS = ['easy', 'moderate', 'hard']
const FITS = { short: /^.{1,4}$/, medium: /^.{5,6}$/, long: /^.{7,}$/ }
const offline = () => Promise.reject(new Error('Offline'))

async function deal(choices, count, { words = pack, ...solver } = {}) {
  const recipe = { list: 'children', category: '', length: 'any', difficulty: 'mixed', ...choices }
  const source = wordSource(words, recipe, { rank: async (list) => expert.rank(list), dictionary: offline, ...solver })
  const dealt = []
  for (let index = 0; index < count; index++) dealt.push(await source({ index, alphabet: english, seed: 1 }))
  return dealt
}

describe('a length', () => {
  const words = 'ox cat fig yak emu horse rabbit pancake crocodile'.split(' ').map((word) => ({ word }))
  const dealt = async (length) =>
    new Set((await deal({ length }, 20, { words })).map(({ word, fallback }) => (fallback ? `(${word})` : word)))

  it('of up to 4 takes in words of two letters', async () => {
    expect(await dealt('short')).toEqual(new Set(['ox', 'cat', 'fig', 'yak', 'emu']))
  })

  it('that too few words have is filled up with the nearest, which say so', async () => {
    expect(await dealt('long')).toEqual(
      new Set(['pancake', 'crocodile', '(rabbit)', '(horse)', '(cat)', '(fig)', '(yak)', '(emu)']),
    )
  })
})

describe('a level', () => {
  it('is the easiest, the middle or the hardest third, with its hints', async () => {
    const words = pack.slice(0, 30)
    const ranked = expert.rank(spellings(words))
    for (const [third, difficulty] of LEVELS.entries()) {
      const dealt = await deal({ difficulty }, 10, { words })
      expect(new Set(spellings(dealt))).toEqual(new Set(ranked.slice(third * 10, third * 10 + 10)))
      expect(dealt.every(({ hint }) => hint)).toBe(true)
    }
  })

  it('goes through a long list without a repeat, and ranks only a hand at a time', async () => {
    const sizes = new Set()
    const rank = async (list) => (sizes.add(list.length), list.toSorted())
    expect(new Set(spellings(await deal({ difficulty: 'hard' }, 100, { rank }))).size).toBe(100)
    expect(sizes).toEqual(new Set([30]))
  })

  it('deals a word of any level, and says so, when the words cannot be ranked', async () => {
    const [word] = await deal({ category: 'Animals', difficulty: 'hard' }, 1, { rank: offline })
    expect(word).toMatchObject({ category: 'Animals', fallback: 'unrated' })
  })
})

it('has five different words for every category, length and level', async () => {
  for (const category of new Set(pack.map((word) => word.category))) {
    for (const [length, pattern] of Object.entries(FITS)) {
      for (const difficulty of ['mixed', ...LEVELS]) {
        const dealt = await deal({ category, length, difficulty }, 5)
        expect(new Set(spellings(dealt)).size).toBe(5)
        for (const word of dealt) {
          expect(word.category).toBe(category)
          expect(word.fallback).toBe(pattern.test(word.word) ? undefined : 'otherLength')
        }
      }
    }
  }
})

describe('the list for adults', () => {
  it('deals 600 words of the quiz pack with no repeat, and no category twice running', async () => {
    const dealt = await deal({ list: 'adults' }, 600)
    const clues = new Map(quiz.map(({ word, hint }) => [word, hint]))
    expect(new Set(spellings(dealt)).size).toBe(600)
    expect(dealt.filter(({ word, hint }) => clues.get(word) !== hint)).toEqual([])
    expect(dealt.filter(({ category }, index) => category === dealt[index - 1]?.category)).toEqual([])
  })

  it('keeps to a category', async () => {
    const dealt = await deal({ list: 'adults', category: 'Music' }, 20)
    expect(new Set(dealt.map(({ category }) => category))).toEqual(new Set(['Music']))
  })
})

describe('the dictionary', () => {
  const words = ['alpha', 'bravo', 'delta', 'hotel', 'india', 'november']

  it('is dealt by length', async () => {
    const dealt = await deal({ list: 'dictionary', length: 'medium' }, 10, { dictionary: async () => words })
    expect(new Set(spellings(dealt))).toEqual(new Set(words.slice(0, 5)))
  })

  it('gives way to the pack only for as long as it cannot be loaded', async () => {
    const answers = [offline, async () => words]
    const [first, second] = await deal({ list: 'dictionary' }, 2, { dictionary: () => answers.shift()() })
    expect(first).toMatchObject({ fallback: 'noList', hint: expect.any(String) })
    expect(words).toContain(second.word)
  })
})
