import { useState } from 'react'

/** Tells one round from another. A bare view has no `roundId`, and so cannot tell of a restart. */
export const roundOf = (game: { roundId?: string; dealt: number }): string => game.roundId ?? `${game.dealt}`

/** State that returns to its first value when the round changes. A `key` would do that too, but drop the focus. */
export function useRoundState<Value>(initial: Value, round: unknown): [Value, (value: Value) => void] {
  const [kept, keep] = useState({ round, value: initial })
  if (kept.round !== round) keep({ round, value: initial })
  return [kept.round === round ? kept.value : initial, (value) => keep({ round, value })]
}
