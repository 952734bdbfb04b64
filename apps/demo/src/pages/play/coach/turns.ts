import { getView, type HangmanState, type HangmanView } from 'hangman-core'

/** One guess of a round. */
export interface Turn {
  letter: string
  hit: boolean
  /** What the player saw when making it. */
  before: HangmanView
}

/** The guesses of a game's round. It holds for an evil round too, whose last word fits all that was ever shown. */
export function turnsOf(state: HangmanState): Turn[] {
  const { round } = state
  if (!round) return []
  const viewAfter = (count: number) => getView({ ...state, round: { ...round, moves: round.moves.slice(0, count) } })
  return getView(state).moves.flatMap((move, index) =>
    move.type === 'guess' ? { letter: move.letter, hit: move.hit, before: viewAfter(index) } : [],
  )
}
