import type { HangmanKey, Word } from 'hangman-core'
import type { ButtonHTMLAttributes, ComponentType } from 'react'

/** What a `Button` of your own is given. Hand it all on to a `<button>`. One that is off has `aria-disabled`. */
export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'color' | 'disabled'> {
  /** Set on the button that leads on, such as "New word". */
  'data-primary'?: true
  /** Set on a button that should not invite a press, such as "Give up". */
  'data-quiet'?: true
}

/** What a `Key` of your own is given: its `letter` and `state`, and the props to hand on to a `<button>`. */
export interface KeyProps extends HangmanKey, Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'color' | 'disabled'> {}

/** Your own looks for the game's pieces. The parts keep the behaviour: focus, arrows, names and announcements. */
export interface Components<W extends Word = Word> {
  /** Each key. */
  Key?: ComponentType<KeyProps>
  /** Each other button. */
  Button?: ComponentType<ButtonProps>
  /** Takes the place of the hint, the picture and the sound. It is given the word in play, with your own fields. */
  Clue?: ComponentType<{ word: W & Word }>
}
