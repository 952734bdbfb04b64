import type { HangmanView, Round } from '../types.js'
import { keysOf, spell, type Place } from './letters.js'

/** How a round stands. */
export interface Progress extends Pick<HangmanView, 'moves' | 'wrong'> {
  status: 'playing' | 'won' | 'lost'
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
    let hit = false
    if (move.type === 'surrender') return { ...move, hit }
    if (move.type === 'solve') hit = keysOf(move.word, alphabet) === keysOf(secret.word, alphabet)
    else if (move.letter) played.set(move.letter, (hit = places.some(({ key }) => key === move.letter)))
    if (!hit || move.type === 'reveal') wrong++
    return { ...move, hit }
  })
  const next = places.find(({ key }) => key && !played.has(key))?.key
  const last = moves.at(-1)
  const won = !next || (last?.type === 'solve' && last.hit)
  const lost = wrong >= maxWrong || last?.type === 'surrender'
  return { status: won ? 'won' : lost ? 'lost' : 'playing', places, played, next, moves, wrong }
}
