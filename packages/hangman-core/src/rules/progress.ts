import type { HangmanView, Move, Round } from '../types.js'
import { keysOf, spell, type Place } from './letters.js'

/** How a round stands. */
export interface Progress extends Pick<HangmanView, 'status' | 'moves' | 'wrong'> {
  places: Place[]
  /** Each key that was played, and whether it hit. */
  played: Map<string, boolean>
  /** The first key of the word that was not played yet. */
  next: string | undefined
}

/** Derives how a round stands from its secret and its moves. This alone decides who won. */
export function progressOf({ secret, alphabet, maxWrong, moves: made }: Round): Progress {
  const places = spell(secret.word, alphabet)
  const played = new Map<string, boolean>()
  let wrong = 0
  const moves = made.map((move) => {
    const { type, letter, word } = move as Move & { letter?: string; word?: string }
    const hit = word
      ? keysOf(word, alphabet) === keysOf(secret.word, alphabet)
      : places.some(({ key }) => key && key === letter)
    if (letter) played.set(letter, hit)
    if (hit ? type === 'reveal' : type !== 'surrender') wrong++
    return { ...move, hit }
  })
  const next = places.find(({ key }) => key && !played.has(key))?.key
  const last = moves.at(-1)
  const status =
    !next || (last?.type === 'solve' && last.hit)
      ? 'won'
      : wrong >= maxWrong || last?.type === 'surrender'
        ? 'lost'
        : 'playing'
  return { status, places, played, next, moves, wrong }
}
