import { english } from 'hangman-core/alphabets'
import { writeCode } from '../../src/game/link/code.js'

/** The code of a link to these English words, in their order. */
export const linkCode = (words, rules = {}) =>
  writeCode({ words: words.map((word) => (word.word ? word : { word })), alphabet: english, order: 'listed', ...rules })
    .code
