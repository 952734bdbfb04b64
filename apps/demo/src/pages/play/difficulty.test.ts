import { english } from 'hangman-core/alphabets'
import { words as pack } from 'hangman-core/words/en'
import { expect, it } from 'vitest'
import { createExpert } from '../../game/solver/worker/expert.js'
import { wordSource } from './word-source.js'

const expert = createExpert(
  pack.map(({ word }) => word),
  english,
)
const rank = async (words) => expert.rank(words)
const LEVELS = ['easy', 'moderate', 'hard']

async function deal(choices, { words = pack, ranking = rank, count = 24 } = {}) {
  const source = wordSource(words, { category: '', length: 'any', lives: 6, ...choices }, ranking)
  const dealt = []
  for (let index = 0; index < count; index++) dealt.push(await source({ index, alphabet: english, seed: 1 }))
  return dealt
}

it('deals the easiest, the middle and the hardest third, with their hints', async () => {
  const words = pack.slice(0, 30)
  const ranked = expert.rank(words.map(({ word }) => word))
  for (const [third, difficulty] of LEVELS.entries()) {
    const dealt = await deal({ difficulty }, { words, count: 10 })
    expect(new Set(dealt.map(({ word }) => word))).toEqual(new Set(ranked.slice(third * 10, third * 10 + 10)))
    expect(dealt.every(({ hint }) => hint)).toBe(true)
  }
})

it('has a word for every category, length and level', async () => {
  const fits = { short: /^.{3,4}$/, medium: /^.{5,6}$/, long: /^.{7,}$/ }
  for (const category of new Set(pack.map((word) => word.category))) {
    for (const [length, pattern] of Object.entries(fits)) {
      const count = pack.filter((word) => word.category === category && pattern.test(word.word)).length
      for (const difficulty of LEVELS) {
        const [first, second] = await deal({ category, length, difficulty }, { count: 2 })
        expect(first.category).toBe(category)
        expect(count ? pattern.test(first.word) : first.fallback === 'otherLength').toBe(true)
        expect(first.word === second.word).toBe(count === 1)
      }
    }
  }
})

it('deals a word of any level, and says so, when the words cannot be ranked', async () => {
  const ranking = () => Promise.reject(new Error('Offline'))
  const [word] = await deal({ category: 'Animals', difficulty: 'hard' }, { ranking, count: 1 })
  expect(word).toMatchObject({ category: 'Animals', fallback: 'unrated' })
})
