import { fromList, toWord, type Lengths, type WordInput, type WordSource } from 'hangman-core'
import type { Recipe } from '../../../game/recipe.js'
import { handOf, type Request } from './hand.js'

/** The letters of each choice of length. Without a minimum, the word service would take 7. */
export const LENGTHS: Record<Recipe['length'], Lengths> = {
  any: { minLength: 1 },
  short: { minLength: 1, maxLength: 4 },
  medium: { minLength: 5, maxLength: 6 },
  long: { minLength: 7 },
}

/** With fewer words than this to choose from, a player knows the next one. */
export const FEWEST = 5

// No word of a pack is further than this from any choice of length.
const MOST_SLACK = 30

/** Deals the words of a length. If too few have it, those nearest to it join them, marked as such. */
export function ofLength(words: readonly WordInput[], length: Recipe['length']): WordSource {
  const { minLength = 0, maxLength = Infinity } = LENGTHS[length]
  const within = (slack: number) =>
    fromList(words, { minLength: Math.max(0, minLength - slack), maxLength: maxLength + slack })
  // A list with no word throws.
  const sample = (list: WordSource, request: Request) => handOf(list, request, FEWEST).catch(() => new Map())
  const exact = within(0)

  return async (request) => {
    const fitting = await sample(exact, request)
    if (fitting.size === FEWEST) return exact(request)
    let slack = 1
    while (slack < MOST_SLACK && (await sample(within(slack), request)).size < FEWEST) slack++
    const word = toWord(await within(slack)(request))
    return fitting.has(word.word) ? word : { ...word, fallback: 'otherLength' }
  }
}
