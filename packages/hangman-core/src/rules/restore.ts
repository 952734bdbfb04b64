import { fault } from '../error.js'
import { fieldsOf, isCount, parseFields, type Fields } from '../fields.js'
import type { HangmanState, Move, Round } from '../types.js'
import { acceptMove } from './moves.js'
import { checkRules, initialState } from './reducer.js'
import { checkWord } from './word.js'

const damaged = (cause: string) => fault('damaged-save', `The saved game is damaged: ${cause}. Start a new one.`)

/** Whether a value has the shape of a move, including a custom reducer's move. */
export function isMove(value: unknown): value is Move {
  const { type, letter = '', word = '' } = fieldsOf(value)
  return [type, letter, word].every((field) => typeof field === 'string')
}

function assertRound(saved: unknown): asserts saved is Round {
  const { secret, maxWrong, alphabet, moves } = fieldsOf(saved) as Partial<Round>
  if (maxWrong === undefined || !alphabet) throw damaged('its round has no rules')
  if (checkRules({ maxWrong, alphabet })) throw damaged('its rules cannot be played')
  if (typeof secret !== 'object' || checkWord(secret, alphabet)) throw damaged('its word cannot be played')
  if (!Array.isArray(moves) || !moves.every(isMove)) throw damaged('its moves are not moves')
}

/**
 * Throws unless a save has the shape of a state. It does not apply the rules to the moves, since a custom reducer may
 * have made them.
 */
export function assertState(saved: Fields): asserts saved is Fields & HangmanState {
  const { version, round, dealt, wins, losses } = saved
  if (isCount(version) && version > initialState.version) {
    throw fault('newer-save', `The saved game has version ${version}. Update to open it.`, { version })
  }
  if (version !== initialState.version) throw damaged('it is not a game')
  if (![dealt, wins, losses].every(isCount)) throw damaged('its score is not a count')
  if (round !== null) assertRound(round)
}

/** Replays a saved round, to check that the rules would have accepted every move. */
function replay({ secret, maxWrong, alphabet, moves: savedMoves }: Round): Round {
  const moves: Move[] = []
  const round = { secret: { ...secret }, maxWrong, alphabet, moves }
  for (const saved of savedMoves) {
    const move = acceptMove(round, saved)
    if (!move) throw damaged('it has a move that the rules forbid')
    const isAsSaved = Object.entries(move).every(([field, value]) => fieldsOf(saved)[field] === value)
    if (!isAsSaved) throw damaged('it has a move that was altered')
    moves.push(move)
  }
  return round
}

/**
 * Validates a saved game and returns its state. Unknown fields are dropped.
 *
 * @param saved - JSON text, or the parsed value.
 * @throws A {@link HangmanError}: `newer-save` for a later `version`, `damaged-save` for anything else.
 */
export function restoreState(saved: unknown): HangmanState {
  const state = typeof saved === 'string' ? parseFields(saved) : fieldsOf(saved)
  assertState(state)
  const { version, round, dealt, wins, losses } = state
  return { version, round: round && replay(round), dealt, wins, losses }
}
