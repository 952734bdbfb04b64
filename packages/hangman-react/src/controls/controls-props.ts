import type { HangmanView } from 'hangman-core'
import type { HangmanGame } from '../game/types.js'
import type { PartProps } from '../part/props.js'

/** The props of {@link Controls}. */
export interface ControlsProps extends PartProps {
  /** A view, with the actions that you want to offer. An action that you omit gets no button. */
  game: HangmanView &
    Partial<Pick<HangmanGame, 'solve' | 'reveal' | 'surrender' | 'restart' | 'retry'>> &
    Partial<Pick<HangmanGame, 'loading' | 'error' | 'finished' | 'paused' | 'roundId'>> & { newWord?: () => void }
  /** Shows a text field for guessing the whole word. */
  allowSolve?: boolean
  /** Shows a button that reveals a letter and costs a life. */
  allowReveal?: boolean
  /** Asks for confirmation before giving up. */
  confirmGiveUp?: boolean
}
