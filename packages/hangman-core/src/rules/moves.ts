import type { Move, Round } from '../types.js'
import { keysOf, spell } from './letters.js'
import { progressOf } from './progress.js'
import { isTooLong } from './word.js'

const isText = (text: unknown): text is string => typeof text === 'string' && !isTooLong(text)

/** A move as the round would record it, or something falsy if it changes nothing. */
export function acceptMove(round: Round, move: Move): Move | false | '' | undefined {
  const { alphabet, maxWrong, moves } = round
  const { status, played, next, wrong } = progressOf(round)
  // An action can come from a network or from untyped code.
  const { type, letter, word }: { type?: string; letter?: unknown; word?: unknown } = { ...move }
  if (status !== 'playing') return undefined

  if (type === 'guess' && isText(letter)) {
    const [place, second] = spell(letter, alphabet)
    return place?.key && !second && !played.has(place.key) && { type, letter: place.key }
  }
  if (type === 'solve' && isText(word)) {
    const keys = keysOf(word, alphabet)
    return keys && !moves.some((made) => made.type === type && keysOf(made.word, alphabet) === keys) && { type, word }
  }
  if (type === 'reveal') return maxWrong - wrong > 1 && { type, letter: next }
  return type === 'surrender' && { type }
}
