// What a player sees and does, for tests.
import { screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'

export const board = () => document.querySelector('.hangman')!
export const button = (name: string | RegExp) => screen.getByRole('button', { name })
export const key = (letter: string) => document.querySelector<HTMLElement>(`[data-letter="${letter}"]`)!
export const parts = () => [...document.querySelectorAll('[data-part]')].map((part) => part.getAttribute('data-part'))
export const score = () => document.querySelector('.hangman-score')!.textContent.trim()

/** The word on screen, with `_` for a blank. */
export const word = (root: ParentNode = document) =>
  [...root.querySelectorAll('.hangman-slot')].map((slot) => slot.textContent || '_').join('')

/** Clicks the game, and types. */
export async function type(text: string, root = board()) {
  await userEvent.click(root)
  await userEvent.keyboard(text)
}
