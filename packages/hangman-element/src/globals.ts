import type { HangmanEventMap, HangmanGameElement } from './types.js'

declare global {
  interface HTMLElementTagNameMap {
    'hangman-game': HangmanGameElement
  }
  interface GlobalEventHandlersEventMap extends HangmanEventMap {}
}
