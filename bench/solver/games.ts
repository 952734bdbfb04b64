import { getView, hangmanReducer, type HangmanView } from '../../packages/hangman-core/src/index.js'
import type { Dictionary } from './dictionary.js'

/** Picks a key. */
export type Player = (view: HangmanView) => string | undefined

/** How one round ended. */
export interface Game {
  /** The number of letters in the secret. */
  length: number
  won: boolean
  misses: number
}

/** A text that is the same for two views only if a player sees the same in both. */
export const nameOf = ({ slots, keys }: HangmanView): string =>
  [...slots.map((slot) => (slot.state === 'hidden' ? '_' : slot.char)), ...keys.map(({ state }) => state[0])].join('')

/** Plays each word through the real reducer, with six lives. */
export function playAll({ words, alphabet }: Dictionary, player: Player): Game[] {
  return words.map((word) => {
    let state = hangmanReducer(undefined, { type: 'newWord', word, alphabet, maxWrong: 6 })
    while (getView(state).status === 'playing') {
      const letter = player(getView(state)) ?? ''
      const next = hangmanReducer(state, { type: 'guess', letter })
      if (next === state) throw new Error(`"${letter}" is no legal guess for "${word}". This is a bug in the player.`)
      state = next
    }
    const { slots, status, wrong } = getView(state)
    return { length: slots.filter((slot) => slot.state !== 'given').length, won: status === 'won', misses: wrong }
  })
}

/** At most `count` of the words, evenly spaced. */
export function sample({ words, alphabet }: Dictionary, count: number): Dictionary {
  const length = Math.min(count, words.length)
  return { words: Array.from({ length }, (_, index) => words[Math.floor((index * words.length) / length)]!), alphabet }
}
