import type { HangmanOptions } from '../game/types.js'

// The type requires every option here, so that a new option cannot leak into the DOM as an attribute.
const OPTIONS: Record<keyof HangmanOptions, true> = {
  words: true,
  shuffle: true,
  seed: true,
  rounds: true,
  maxWrong: true,
  locale: true,
  alphabet: true,
  timeLimitMs: true,
  paused: true,
  pauseWhenAway: true,
  loading: true,
  gameId: true,
  storageKey: true,
  storage: true,
  initialSave: true,
  onSave: true,
  reducer: true,
  onRoundStart: true,
  onMove: true,
  onRoundEnd: true,
  onFinish: true,
  onSkip: true,
}

/** Removes the options of `useHangman` from the props. */
export function withoutOptions<Props extends HangmanOptions>(props: Props): Omit<Props, keyof HangmanOptions> {
  const others = Object.entries(props).filter(([name]) => !Object.hasOwn(OPTIONS, name))
  return Object.fromEntries(others) as Omit<Props, keyof HangmanOptions>
}
