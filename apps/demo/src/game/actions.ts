import type { Move } from 'hangman-core'

/** The actions for a board whose page stores the moves itself. */
export const actionsFor = (play: (move: Move) => void) => ({
  guess: (letter: string) => play({ type: 'guess', letter }),
  solve: (word: string) => play({ type: 'solve', word }),
  surrender: () => play({ type: 'surrender' }),
})
