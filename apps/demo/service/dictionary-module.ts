import type { Plugin } from 'vite'
import { dictionary } from './dictionary.js'

const ID = 'virtual:dictionary'
// By convention, other plugins leave an id that starts with a null byte alone.
const RESOLVED_ID = `\0${ID}`

/** Each word as the number of letters that it shares with the one before, up to 9, and then its other letters. */
function pack(words: readonly string[]): string {
  return words
    .map((word, index) => {
      const previous = words[index - 1] ?? ''
      let shared = 0
      while (shared < 9 && word[shared] === previous[shared]) shared++
      return shared + word.slice(shared)
    })
    .join('')
}

/** A Vite plugin that provides `virtual:dictionary`. */
export const dictionaryModule = (): Plugin => ({
  name: 'hangman:dictionary',
  resolveId: (id) => (id === ID ? RESOLVED_ID : undefined),
  load(id) {
    if (id !== RESOLVED_ID) return undefined
    return `let word = ''
export const words = '${pack(dictionary())}'
  .match(/\\d\\D+/g)
  .map((entry) => (word = word.slice(0, +entry[0]) + entry.slice(1)))`
  },
})
