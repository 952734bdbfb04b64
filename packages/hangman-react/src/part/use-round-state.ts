import { useState } from 'react'

/** A key for the current round. A plain view has no `roundId`, so its key does not reflect a restart. */
export const roundOf = (game: { roundId?: string; dealt: number }): string => game.roundId ?? `${game.dealt}`

/** State that resets when the round changes. A React `key` would reset it too, but would lose the focus. */
export function useRoundState<Value>(initial: Value, round: unknown): [Value, (value: Value) => void] {
  const [kept, keep] = useState({ round, value: initial })
  if (kept.round !== round) keep({ round, value: initial })
  return [kept.round === round ? kept.value : initial, (value) => keep({ round, value })]
}
