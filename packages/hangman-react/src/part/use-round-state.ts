import { useState } from 'react'

/** Tells one round from another. A bare view has no `roundId`, and so cannot tell of a restart. */
export const roundOf = ({ roundId, dealt }: { roundId?: string; dealt: number }): string | number => roundId ?? dealt

/** State that returns to its first value when the round changes. A `key` would do that too, but drop the focus. */
export function useRoundState<Value>(initial: Value, round: unknown): [Value, (value: Value) => void] {
  const [kept, keep] = useState({ round, value: initial })
  if (kept.round !== round) keep({ round, value: initial })
  return [kept.value, (value) => keep({ round, value })]
}
