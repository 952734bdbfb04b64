import { fromList, fromService, toWord, type Lengths, type Word, type WordSource } from 'hangman-core'
import type { Recipe } from '../../game/recipe.js'
import { atLevel, type Rank } from './difficulty.js'
import { evilWords } from './evil/rules.js'

/** A word with the story of its dealing. The core keeps further fields, so they are saved with the round. */
export interface DealtWord extends Word {
  /** The recipe that it was dealt by, as JSON. */
  recipe?: string
  /** Why it is not the kind of word that was asked for. */
  fallback?: 'spare' | 'otherLength' | 'unrated'
  /** The name of `fallback` in older saves. */
  excuse?: DealtWord['fallback']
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
  async (request) => ({ ...toWord(await source(request)), ...marks })

function fromPack(pack: readonly Word[], { category, length }: Recipe): WordSource {
  const words = pack.filter((word) => !category || word.category === category)
  const fitting = fromList(words, length === 'any' ? {} : LENGTHS[length])
  const others = marked(fromList(words), { fallback: 'otherLength' })
  return async (request) => {
    try {
      return await fitting(request)
    } catch {
      return others(request)
    }
  }
}

/** The words for a recipe. It always has one: the pack stands in for the service, and any length for a missing one. */
export function wordSource(pack: readonly Word[], recipe: Recipe, rank: Rank): WordSource<DealtWord> {
  const { difficulty } = recipe
  const all = fromPack(pack, recipe)
  const own = difficulty === 'mixed' ? all : atLevel(all, difficulty, rank, marked(all, { fallback: 'unrated' }))
  const source = recipe.service
    ? fromService('api/word', { ...LENGTHS[recipe.length], fallback: marked(own, { fallback: 'spare' }) })
    : own
  return marked(recipe.evil ? evilWords(source) : source, { recipe: JSON.stringify(recipe) })
}
