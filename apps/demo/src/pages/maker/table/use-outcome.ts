import { useMemo } from 'react'
import type { Game } from '../../../game/link/game.js'
import type { SavedList } from '../lists/saved-list.js'
import { wordsInPlay } from './words-in-play.js'

/** All that follows from a list. A new title does not check the words again, as a list can be huge. */
export function useOutcome({ rows, lessons, alphabet, linkAlphabet, lang, rules }: SavedList) {
  const inPlay = useMemo(
    () => wordsInPlay({ rows, lessons, alphabet, linkAlphabet, lang }, rules.repeats),
    [rows, lessons, alphabet, linkAlphabet, lang, rules.repeats],
  )
  const game = useMemo((): Game => ({ ...rules, words: inPlay.words, alphabet: inPlay.alphabet }), [rules, inPlay])
  return { ...inPlay, game }
}

/** The table's rows, and the game that they make. */
export type Outcome = ReturnType<typeof useOutcome>
