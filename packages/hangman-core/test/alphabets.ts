import * as entry from 'hangman-core/alphabets'

/** Every alphabet of the library. */
export const alphabets = Object.values(entry).filter((value) => typeof value === 'object')
