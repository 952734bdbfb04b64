import type { HangmanView } from 'hangman-core'
import type { HangmanGame } from '../game/types.js'
import type { PartProps } from '../part/props.js'

/** The props of {@link Controls}. */
export interface ControlsProps extends PartProps {
  /** Any view, with the actions to offer. An action that is left out has no button. */
  game: HangmanView &
    Partial<Pick<HangmanGame, 'solve' | 'reveal' | 'surrender' | 'restart' | 'retry'>> &
    Partial<Pick<HangmanGame, 'loading' | 'error' | 'finished' | 'paused' | 'roundId'>> & { newWord?: () => void }
  /** Offers a field to guess the whole word. */
  allowSolve?: boolean
  /** Offers to buy a letter for a life. */
  allowReveal?: boolean
  /** Asks before it gives a word up. */
  confirmGiveUp?: boolean
}
