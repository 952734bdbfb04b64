import { fromService, type Word, type WordInput, type WordSource } from 'hangman-core'
import type { Recipe } from '../../../game/recipe.js'
import { evilWords } from '../evil/rules.js'
import { marked, type DealtWord } from './dealt-word.js'
import { atLevel, type Rank } from './difficulty.js'
import { LENGTHS, ofLength } from './length.js'
import { fromQuiz } from './quiz.js'

/** What dealing needs of the solver. Either may reject. */
interface Solver {
  rank: Rank
  dictionary: () => Promise<readonly string[]>
}

const orElse =
  (source: WordSource, fallback: WordSource): WordSource =>
  async (request) => {
    try {
      return await source(request)
    } catch {
      return fallback(request)
    }
  }

/** The words for a recipe. It always has one: the language's pack stands in for any list that cannot be had. */
export function wordSource(pack: readonly Word[], recipe: Recipe, solver: Solver): WordSource<DealtWord> {
  const { list, category, length, difficulty } = recipe

  function deal(words: readonly WordInput[]): WordSource {
    const all = ofLength(words, length)
    return difficulty === 'mixed' ? all : atLevel(all, difficulty, solver.rank, marked(all, { fallback: 'unrated' }))
  }

  function chosenList(): WordSource {
    if (list === 'children') return deal(pack.filter((word) => !category || word.category === category))
    const standIn = marked(ofLength(pack, length), { fallback: 'noList' })
    if (list === 'adults') return orElse(fromQuiz(category, deal), standIn)
    let dictionary: WordSource | undefined
    return orElse(async (request) => (dictionary ??= deal(await solver.dictionary()))(request), standIn)
  }

  const own = chosenList()
  const source = recipe.service
    ? fromService('api/word', { ...LENGTHS[length], fallback: marked(own, { fallback: 'spare' }) })
    : own
  return marked(recipe.evil ? evilWords(source) : source, { recipe: JSON.stringify(recipe) })
}
