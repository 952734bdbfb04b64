import type { Alphabet, HangmanKey } from 'hangman-core'

/** The keys in the rows of a layout. Those that the rows leave out, as in an altered alphabet, form a last row. */
export const arrange = (keys: readonly HangmanKey[], rows: Alphabet['rows'] = []): HangmanKey[][] =>
  [
    ...rows.map((row) => row.flatMap((letter) => keys.filter((key) => key.letter === letter))),
    keys.filter((key) => !rows.some((row) => row.includes(key.letter))),
  ].filter((row) => row.length)
