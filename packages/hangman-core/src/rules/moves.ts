import type { Move, Round } from '../types.js'
import { keysOf, spell } from './letters.js'
import { progressOf } from './progress.js'
import { isTooLong } from './word.js'

const isText = (text: unknown): text is string => typeof text === 'string' && !isTooLong(text)

/** Normalizes a move for the round to record. Returns `undefined` if the move would change nothing. */
export function acceptMove(round: Round, move: Move): Move | undefined {
  const { alphabet } = round
  const { status, played, next, wrong } = progressOf(round)
  if (status !== 'playing') return undefined

  // Validate the move: it may come from the network or from untyped code.
  switch (move?.type) {
    case 'guess': {
      const [place, second] = isText(move.letter) ? spell(move.letter, alphabet) : []
      const letter = place?.key
      return letter && !second && !played.has(letter) ? { type: 'guess', letter } : undefined
    }
    case 'solve': {
      const keys = isText(move.word) && keysOf(move.word, alphabet)
      const repeated = round.moves.some((made) => made.type === 'solve' && keysOf(made.word, alphabet) === keys)
      return keys && !repeated ? { type: 'solve', word: move.word } : undefined
    }
    case 'reveal':
      return round.maxWrong - wrong > 1 ? { type: 'reveal', letter: next } : undefined
    case 'surrender':
      return move.reason === 'timeout' ? { type: 'surrender', reason: 'timeout' } : { type: 'surrender' }
    default:
      return undefined
  }
}
