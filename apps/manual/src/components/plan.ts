import type { Args } from '@storybook/react-vite'
import type { Locale } from 'hangman-react'
import { isGameOption, propValueOf } from './controls.js'

/** A component in a story. Both the story and its snippet are made from this, so they cannot differ. */
export interface Part {
  name: string
  /** The props that come from `useHangman`, each with its field of the game, or `'game'` for all of it. */
  wiring?: Record<string, string>
  children?: Part[]
  /** A part that shows nothing until someone plays stands under a whole game. */
  underGame?: boolean
}

export const WHOLE_GAME: Part = { name: 'Hangman', wiring: { game: 'game' } }

export interface Plan {
  part: Part
  locale: Locale
  /** What `useHangman` is given. Without `words`, it plays the language's pack. */
  options: Args
  /** What the component is given. */
  props: Args
}

/** Shares a story's args out between the game and the component, and drops those that change nothing. */
export function planOf(part: Part, args: Args, defaults: Args, locale: Locale): Plan {
  const { words = '', ...rest } = args
  const list = String(words)
    .split(',')
    .flatMap((word) => word.trim() || [])
  const plan: Plan = { part, locale, options: list.length > 0 ? { words: list } : {}, props: {} }
  for (const [name, value] of Object.entries(rest)) {
    if (value === undefined || value === '' || value === defaults[name]) continue
    plan[part.wiring && isGameOption(name) ? 'options' : 'props'][name] = propValueOf(name, value)
  }
  return plan
}
