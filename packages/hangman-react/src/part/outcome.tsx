import type { HangmanView } from 'hangman-core'

/** The label that says how a finished round ended. */
export function outcomeOf({ status, moves }: Pick<HangmanView, 'status' | 'moves'>): 'won' | 'lost' | 'timeUp' {
  if (status === 'won') return 'won'
  const last = moves.at(-1)
  return last?.type === 'surrender' && last.reason === 'timeout' ? 'timeUp' : 'lost'
}

/** A tick or a cross, beside a text that says the same. */
export const Mark = ({ won }: { won: boolean }) => (
  <span className="hangman-mark" aria-hidden>
    {won ? '✓' : '✗'}
  </span>
)
