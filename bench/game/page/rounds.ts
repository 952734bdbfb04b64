import { words } from '../../../packages/hangman-core/src/words/en.js'

/** What both games deal, in this order. The tutorial's knows no space, capital or accent. */
export const WORDS = words.map(({ word }) => word).filter((word) => /^[a-z]+$/.test(word))

/** The commonest letter of English that is still to be tried. */
export const firstUnused = (isUsed: (letter: string) => boolean) =>
  [...'eaoirtnslcupmhdgbfywkvxzjq'].find((letter) => !isUsed(letter))!

declare global {
  interface Window {
    /** The game of this page, as the key-press benchmark drives it. */
    contender: { showGames(count: number): void; nextLetter(): string }
  }
}
