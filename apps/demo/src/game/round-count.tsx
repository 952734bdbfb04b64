import type { GameSnapshot } from 'hangman-core'
import { useMessages } from '../language/messages.js'

/** Says which word of how many is on screen. */
export function RoundCount({ game: { round = 1, totalRounds = 0 } }: { game: GameSnapshot }) {
  return <b>{useMessages('class')('round', { number: round, total: totalRounds })}</b>
}
