import type { Alphabet, GameOptions } from 'hangman-core'
import type { Values } from './settings/settings.js'
import type { HangmanEventMap } from './types.js'

/** Builds the `createGame` options from an element's settings, with callbacks that dispatch its events. */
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
