import { fromList, toWord, type Word, type WordSource } from 'hangman-core'
import { quizSizes } from 'virtual:data-files'
import { forgetFailures, loadFile } from '../../../browser/data-files.js'

const CATEGORIES = Object.keys(quizSizes)

/**
 * Deals from the English quiz pack. Each category is a file, and they take turns in a shuffled order, so that the
 * first game needs only one of them.
 *
 * @param category - Empty for all.
 * @param deal - Makes the source for one category's words.
 */
export function fromQuiz(category: string, deal: (words: readonly Word[]) => WordSource): WordSource {
  const names = category ? [category] : CATEGORIES
  const turns = fromList(names)
  return async (request) => {
    const { word: name } = toWord(await turns(request))
    forgetFailures()
    const words = await loadFile<Word[]>(`quiz-en-${CATEGORIES.indexOf(name)}`)
    return deal(words)({ ...request, index: Math.floor(request.index / names.length) })
  }
}
