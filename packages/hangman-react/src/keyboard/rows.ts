import type { Alphabet, HangmanKey } from 'hangman-core'

/** The keys in the rows of a layout. Those that the rows leave out, as in an altered alphabet, form a last row. */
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
