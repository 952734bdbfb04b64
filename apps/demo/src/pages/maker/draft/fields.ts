import type { Clue, Word } from 'hangman-core'
import { isAddress, isEmoji } from '../../../game/link/clues.js'

/** The parts of a word that a teacher can edit. */
export const FIELDS = ['word', 'annotation', 'hint', 'category', 'image', 'alt', 'audio'] as const

/** One of those parts. */
export type Field = (typeof FIELDS)[number]

/** A word as the texts of a form. */
export type Texts = Record<Field, string>

/** Whether a text can be a word's picture. */
export const isPicture = (text: string): boolean => isAddress(text) || isEmoji(text)

/** A word's texts; for no word, empty ones. */
export function textsOf({ word, annotation = '', hint = '', category = '', clue }: Word = { word: '' }): Texts {
  const { image = '', alt = '', audio = '' } = clue ?? {}
  return { word, annotation, hint, category, image, alt, audio }
}

/** The word that some texts make, without those that are empty or that no link could hold. */
export function wordOf({ word, annotation, hint, category, image, alt, audio }: Texts): Word {
  const clue: Clue = { ...(isPicture(image) && { image, ...(alt && { alt }) }), ...(isAddress(audio) && { audio }) }
  return {
    word,
    ...(hint && { hint }),
    ...(category && { category }),
    ...(annotation && { annotation }),
    ...((clue.image || clue.audio) && { clue }),
  }
}
