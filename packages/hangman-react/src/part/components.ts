import type { HangmanKey, Word } from 'hangman-core'
import type { ButtonHTMLAttributes, ComponentType } from 'react'

/** The props of your own `Button` component. Pass them all to a `<button>`. A disabled button has `aria-disabled`. */
export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'color' | 'disabled'> {
  /** Set on the primary button, such as "New word". */
  'data-primary'?: true
  /** Set on a low-emphasis button, such as "Give up". */
  'data-quiet'?: true
}

/** The props of your own `Key` component: its `letter` and `state`, plus props to pass to a `<button>`. */
export interface KeyProps extends HangmanKey, Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'color' | 'disabled'> {}

/**
 * Your own components for the keys, buttons and clue. The game still handles focus, arrow keys, accessible names and
 * announcements.
 */
export interface Components<W extends Word = Word> {
  /** Renders each key. */
  Key?: ComponentType<KeyProps>
  /** Renders every button that is not a key. */
  Button?: ComponentType<ButtonProps>
  /** Replaces the hint, the picture and the sound. It receives the current word, including your own fields. */
  Clue?: ComponentType<{ word: W & Word }>
}
