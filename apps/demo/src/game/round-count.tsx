import type { GameSnapshot } from 'hangman-core'
import { useMessages } from '../language/messages.js'

/** Says which word of how many is on screen. */
export function RoundCount({ game: { results, pass, answer, totalRounds = 0 } }: { game: GameSnapshot }) {
  const t = useMessages('class')
  const played = results.filter((result) => result.pass === pass).length
  return <b>{t('round', { number: answer ? played : played + 1, total: totalRounds })}</b>
}
