import type { Alphabet, HangmanKey } from 'hangman-core'

/** Arranges the keys in a layout's rows. Keys that the layout lacks go in an extra last row. */
export function arrange(keys: readonly HangmanKey[], rows: Alphabet['rows'] = []): HangmanKey[][] {
  const left = new Map(keys.map((key) => [key.letter, key]))
  const arranged = rows.map((row) =>
    row.flatMap((letter) => {
      const key = left.get(letter)
      left.delete(letter)
      return key ?? []
    }),
  )
  return [...arranged, [...left.values()]].filter((row) => row.length > 0)
}
