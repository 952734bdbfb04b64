import { getView, hangmanReducer, type HangmanState } from 'hangman-core'
import type { HangmanGame } from 'hangman-react'
import { useEffect, useRef } from 'react'

/** How far a round is played before a story is shown. */
export type Outcome = 'begun' | 'won' | 'lost' | 'given up'

/** The guesses that take any word, in any alphabet, that far. */
function guessesFor(state: HangmanState, outcome: Outcome): string[] {
  const { keys, lives } = getView(state)
  const letters = keys.map(({ letter }) => letter)
  const hits = letters.filter((letter) => getView(hangmanReducer(state, { type: 'guess', letter })).lives === lives)
  const misses = letters.filter((letter) => !hits.includes(letter))
  const someMisses = misses.slice(0, Math.min(2, lives - 1))
  if (outcome === 'won') return [...someMisses, ...hits]
  return [...hits.slice(0, Math.floor(hits.length / 2)), ...(outcome === 'lost' ? misses : someMisses)]
}

/** Plays one round for each outcome as soon as it is dealt, and then leaves the game to the reader. */
export function useScript(game: HangmanGame, script: readonly Outcome[]): void {
  const played = useRef(0)
  useEffect(() => {
    const outcome = script[played.current]
    if (!outcome || game.status !== 'playing') return
    played.current++
    for (const letter of guessesFor(game.state, outcome)) game.guess(letter)
    if (outcome === 'given up') game.surrender()
    if (played.current < script.length) game.newWord()
  }, [game, script])
}
