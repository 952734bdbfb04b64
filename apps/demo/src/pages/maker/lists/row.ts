import type { Clue, Word } from 'hangman-core'
import * as v from 'valibot'
import { isAddress, isEmoji } from '../../../game/link/clues.js'

/** The parts of a row that a teacher can edit. */
export const FIELDS = ['word', 'annotation', 'hint', 'category', 'lesson', 'image', 'alt', 'audio'] as const

/** One of those parts. */
export type Field = (typeof FIELDS)[number]

/** A row's texts. One that it lacks is empty. */
export type Texts = Record<Field, string>

/** A stored row. One that is `removed` stays in the table, struck out. */
export const RowSchema = v.object({
  id: v.string(),
  ...v.entriesFromList(FIELDS, v.optional(v.string(), '')),
  removed: v.optional(v.boolean(), false),
})

/** One word of a list. */
export type Row = v.InferOutput<typeof RowSchema>

/** Whether a text can be a word's picture. */
export const isPicture = (text: string): boolean => isAddress(text) || isEmoji(text)

/** The row of a word. */
export function rowOf(id: string, entry: Word, lesson = ''): Row {
  const { word, annotation = '', hint = '', category = '', clue: { image = '', alt = '', audio = '' } = {} } = entry
  return { id, word, annotation, hint, category, lesson, image, alt, audio, removed: false }
}

/** The word that a row makes, without the texts that are empty or that no link could hold. */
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

/** All that a row holds but its id, as one text to compare. */
export const contentOf = (row: Row): string => JSON.stringify([FIELDS.map((field) => row[field]), row.removed])

/** A word with its annotation in brackets after it. */
export const annotated = ({ word, annotation }: Word): string => (annotation ? `${word} (${annotation})` : word)
