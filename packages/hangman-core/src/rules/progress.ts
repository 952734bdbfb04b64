import type { HangmanView, Move, Round } from '../types.js'
import { keysOf, spell, type Place } from './letters.js'

/** The status of a round, derived from its moves. */
export interface Progress extends Pick<HangmanView, 'moves' | 'wrong'> {
  status: 'playing' | 'won' | 'lost'
  places: Place[]
  /** Each key that was played, and whether it is in the word. */
  played: Map<string, boolean>
  /** The first key of the word that was not played yet. */
  next: string | undefined
}

/** Checks the move's fields, not its type, so that a custom reducer can record its own move types. */
function isHit(move: Move, places: Place[], { secret, alphabet }: Round): boolean {
  if ('word' in move && move.word) return keysOf(move.word, alphabet) === keysOf(secret.word, alphabet)
  if ('letter' in move && move.letter) return places.some(({ key }) => key === move.letter)
  return false
}

function costsLife({ type, hit }: Progress['moves'][number]): boolean {
  if (type === 'surrender') return false
  return type === 'reveal' || !hit
}

/** Derives a round's status from its secret and its moves. This is the only place that decides a win or a loss. */
export function progressOf(round: Round): Progress {
  const places = spell(round.secret.word, round.alphabet)
  const moves = round.moves.map((move) => ({ ...move, hit: isHit(move, places, round) }))
  const wrong = moves.filter(costsLife).length
  const played = new Map<string, boolean>()
  for (const move of moves) {
    if ('letter' in move && move.letter) played.set(move.letter, move.hit)
  }
  const next = places.find(({ key }) => key && !played.has(key))?.key
  const last = moves.at(-1)

  let status: Progress['status'] = 'playing'
  if (!next || (last?.type === 'solve' && last.hit)) status = 'won'
  else if (wrong >= round.maxWrong || last?.type === 'surrender') status = 'lost'
  return { status, places, played, next, moves, wrong }
}
