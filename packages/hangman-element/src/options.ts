import type { Alphabet, GameOptions } from 'hangman-core'
import type { Values } from './settings/settings.js'
import type { HangmanEventMap } from './types.js'

/** The options of an element's game: its settings, and callbacks that fire its events. */
export function optionsOf(element: Element, values: Values, alphabet: Alphabet): GameOptions {
  function fire<Type extends keyof HangmanEventMap>(type: Type, detail: HangmanEventMap[Type]['detail']): void {
    element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }))
  }

  return {
    ...values,
    alphabet,
    onRoundStart: (view) => fire('hangman-round-start', { view }),
    onMove: (move, view) => fire('hangman-move', { move, view }),
    onRoundEnd: (view) => fire('hangman-round-end', { view }),
    onFinish: (results) => fire('hangman-finish', { results }),
    onSkip: (_, error) => console.warn(`<hangman-game> leaves a word out. ${error.message}`),
  }
}

/** By value, since a template makes a new array or object each time it is rendered. */
function isSame(one: unknown, other: unknown): boolean {
  try {
    return one === other || JSON.stringify(one) === JSON.stringify(other)
  } catch {
    // The host's own fields of a word may refer to each other.
    return false
  }
}

const DEALING = ['words', 'shuffle', 'seed', 'maxWrong', 'alphabet', 'timeLimitMs'] as const

/** Whether two sets of options would begin a game alike. */
export const dealAlike = (one: GameOptions, other: GameOptions): boolean =>
  DEALING.every((name) => isSame(one[name], other[name]))
