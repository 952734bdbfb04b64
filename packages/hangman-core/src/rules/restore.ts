import { HangmanError } from '../error.js'
import type { HangmanState, Round } from '../types.js'
import { hangmanReducer, initialState } from './reducer.js'

const isCount = (value: number) => Number.isSafeInteger(value) && value >= 0

/** Plays a saved round again, so that only what the rules allow gets through. It throws for any wrong shape. */
function replay({ secret, maxWrong, alphabet, moves }: Round): Round | null | undefined {
  if (!secret.word || !maxWrong || !alphabet) return undefined
  let state = hangmanReducer(initialState, { type: 'newWord', word: secret, maxWrong, alphabet })
  const legal = moves.every((move, index) => {
    state = hangmanReducer(state, move)
    const made = state.round?.moves[index]
    return made && Object.entries(made).every(([field, value]) => Reflect.get(move, field) === value)
  })
  return legal ? state.round : undefined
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
    if (version === 1 && [dealt, wins, losses].every(isCount)) {
      const round = data.round === null ? null : replay(data.round)
      if (round !== undefined) return { version, round, dealt, wins, losses }
    }
  } catch {
    // Not JSON, or not the shape of a game.
  }
  throw isCount(version) && version > 1
    ? new HangmanError('newer-save', `The saved game has version ${version}. Update to open it.`, { version })
    : new HangmanError('damaged-save', 'The saved game is damaged. Start a new one.')
}
