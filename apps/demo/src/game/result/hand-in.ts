import { normalizeWord, type GameSnapshot, type Word } from 'hangman-core'
import type { OpenedGame } from '../link/code.js'
import { checksumOf } from '../link/envelope.js'
import { optionsOf, type Game } from '../link/game.js'

/** The longest name of a pupil, in characters. */
export const NAME_LENGTH = 40

/** How one word went: won with so many misses, lost, or `null` if it was not played. */
export type Outcome = number | 'lost' | null

/** What a pupil hands in. It holds no word, so a classmate who sees it learns no answer. */
export interface HandIn {
  name: string
  title: string
  /** The id of the link that was played, or `room:<code>:<player>` for a result that a live room has counted. */
  link: string
  /** The {@link fingerprintOf} its words, which a change of hints or rules leaves as it is. */
  words: string
  /** How many words there were to play. */
  total: number
  /** One for each word, in the order of {@link sortedWordsOf}. */
  outcomes: Outcome[]
}

/** The code of the live room that a result's `link` names, if it names one. */
export const roomIn = (link: string): string | undefined => /^room:(\w+):/.exec(link)?.[1]

/** A game's words in an order that depends neither on the list's order nor on the browser's language data. */
export const sortedWordsOf = ({ words }: Game): Word[] =>
  words.toSorted((a, b) => Number(a.word > b.word) - Number(a.word < b.word))

/** Tells one set of words from another. */
export const fingerprintOf = (game: Game): string =>
  checksumOf(JSON.stringify(sortedWordsOf(game).map(({ word }) => word)))

/** A pupil's first time through the words. A replay is practice, and changes no result. */
export function handInOf({ game, id }: OpenedGame, name: string, { results }: Pick<GameSnapshot, 'results'>): HandIn {
  const { words, rounds } = optionsOf(game)
  const keyOf = (word: Word) =>
    JSON.stringify([word.word.normalize(), normalizeWord(word), word.hint, word.category, word.clue])
  const unclaimed = results.filter(({ pass }) => pass === 0).map((result) => ({ ...result, key: keyOf(result.word) }))
  const keys = new Set(words.map(keyOf))
  const outcomes = sortedWordsOf({ ...game, words }).map((word): Outcome => {
    const wanted = keyOf(word)
    // A game that an earlier release saved may have the gaps of a hint in other places. It then goes by its spelling.
    const place = unclaimed.findIndex(
      ({ key, word: played }) =>
        key === wanted || (!keys.has(key) && played.word.normalize() === word.word.normalize()),
    )
    const [result] = place < 0 ? [] : unclaimed.splice(place, 1)
    if (!result) return null
    return result.status === 'won' ? result.wrong : 'lost'
  })
  return {
    name: name.trim(),
    title: game.title,
    link: id,
    words: fingerprintOf(game),
    total: rounds === 'all' ? words.length : rounds,
    outcomes,
  }
}

/** How many words were won, and how many are still to play. */
export const scoreOf = ({ outcomes, total }: HandIn): { won: number; unplayed: number } => ({
  won: outcomes.filter((outcome) => typeof outcome === 'number').length,
  unplayed: total - outcomes.filter((outcome) => outcome !== null).length,
})
