import { HangmanError } from '../error.js'
import type { HangmanState, Move, Round } from '../types.js'
import { hangmanReducer, initialState } from './reducer.js'

const isCount = (value: number) => Number.isSafeInteger(value) && value >= 0

/** Plays a saved round again, so that only what the rules record gets through. Damage throws, or gives no round. */
function replay({ secret, maxWrong, alphabet, moves }: Round) {
  let state = hangmanReducer(initialState, { type: 'newWord', word: secret, maxWrong, alphabet })
  return (
    secret.word &&
    maxWrong &&
    alphabet &&
    moves.every((move, index) => {
      state = hangmanReducer(state, move)
      return Object.entries(state.round!.moves[index]!).every(([field, value]) => move[field as keyof Move] === value)
    }) &&
    state.round
  )
}

/**
 * Validates a saved game, and gives its state. Fields beside the state's own are dropped.
 *
 * @param saved - JSON text, or the parsed value.
 * @throws A {@link HangmanError}: `newer-save` for a later `version`, `damaged-save` for anything else.
 */
export function restoreState(saved: unknown): HangmanState {
  let version = 0
  try {
    const data: HangmanState = typeof saved === 'string' ? JSON.parse(saved) : saved
    const { dealt, wins, losses } = data
    version = data.version
    const round = data.round && replay(data.round)
    if (version === 1 && [dealt, wins, losses].every(isCount) && (round || round === null)) {
      return { version, round, dealt, wins, losses }
    }
  } catch {
    // Not JSON, or not the shape of a game.
  }
  throw isCount(version) && version > 1
    ? new HangmanError('newer-save', 'The saved game has a newer version. Use that version.', { version })
    : new HangmanError('damaged-save', 'The saved game is damaged. Use a new game.')
}
