import { fromList, fromService, type Lengths, type Word, type WordSource } from 'hangman-core'
import { atLevel, type Rank } from '../solver/difficulty.js'
import { evilWords } from '../solver/evil/rules.js'
import type { Recipe } from './recipe.js'

/** A word with the story of its dealing. The core keeps further fields, so they are saved with the round. */
export interface DealtWord extends Word {
  /** The recipe that it was dealt by, as JSON. */
  recipe?: string
  /** Why it is not the kind of word that was asked for. */
  excuse?: 'spare' | 'otherLength' | 'unrated'
}

// Without a minimum, the word service would take 7.
const LENGTHS: Record<Recipe['length'], Lengths> = {
  any: { minLength: 3 },
  short: { minLength: 3, maxLength: 4 },
  medium: { minLength: 5, maxLength: 6 },
  long: { minLength: 7 },
}

const marked =
  (source: WordSource, marks: Partial<DealtWord>): WordSource =>
  async (request) => {
    const word = await source(request)
    return { ...(typeof word === 'string' ? { word } : word), ...marks }
  }

function fromPack(pack: readonly Word[], { category, length }: Recipe): WordSource {
  const words = pack.filter((word) => !category || word.category === category)
  const fitting = fromList(words, length === 'any' ? {} : LENGTHS[length])
  const others = marked(fromList(words), { excuse: 'otherLength' })
  return async (request) => {
    try {
      return await fitting(request)
    } catch {
      return others(request)
    }
  }
}

/** The words for a recipe. It always has one: the pack stands in for the service, and any length for a missing one. */
export function wordSource(pack: readonly Word[], recipe: Recipe, rank: Rank): WordSource {
  const { difficulty } = recipe
  const all = fromPack(pack, recipe)
  const own = difficulty === 'mixed' ? all : atLevel(all, difficulty, rank, marked(all, { excuse: 'unrated' }))
  const source = recipe.service
    ? fromService('api/word', { ...LENGTHS[recipe.length], fallback: marked(own, { excuse: 'spare' }) })
    : own
  return marked(recipe.evil ? evilWords(source) : source, { recipe: JSON.stringify(recipe) })
}
