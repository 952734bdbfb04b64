import { useState } from 'react'

/** State that returns to its first value when the round changes. A `key` would do that too, but drop the focus. */
export function useRoundState<Value>(initial: Value, round: unknown): [Value, (value: Value) => void] {
  const [[seen, value], keep] = useState([round, initial] as const)
  if (seen !== round) keep([round, initial])
  return [value, (next) => keep([round, next])]
}
