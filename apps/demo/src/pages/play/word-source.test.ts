import { english } from 'hangman-core/alphabets'
import { expect, it } from 'vitest'
import { wordSource } from './word-source.js'

const pack = [
  { word: 'cat', category: 'Animals' },
  { word: 'horse', category: 'Animals' },
  { word: 'fig', category: 'Food' },
  { word: 'pancake', category: 'Food' },
]

async function deal(choices) {
  const source = wordSource(pack, {
    category: '',
    length: 'any',
    difficulty: 'mixed',
    lives: 6,
    service: false,
    ...choices,
  })
  const words = await Promise.all([0, 1, 2, 3].map(async (index) => source({ index, alphabet: english, seed: 1 })))
  return new Set(words.map(({ word, fallback }) => (fallback ? `${word} (${fallback})` : word)))
}

it.each([
  [{}, ['cat', 'fig', 'horse', 'pancake']],
  [{ length: 'short' }, ['cat', 'fig']],
  [{ length: 'medium' }, ['horse']],
  [{ category: 'Food', length: 'long' }, ['pancake']],
  [{ category: 'Animals', length: 'long' }, ['cat (otherLength)', 'horse (otherLength)']],
])('deals by %j', async (choices, words) => {
  expect(await deal(choices)).toEqual(new Set(words))
})
