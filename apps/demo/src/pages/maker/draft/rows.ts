import { checkWord, normalizeWord, type Alphabet, type Word } from 'hangman-core'
import type { Notice } from 'hangman-core/lists'
import { FIELDS, type Edit } from './draft.js'

/** One row of the preview. */
export interface Row {
  key: string
  /** As it was read. A row that was added has none. */
  original?: Word
  /** With the teacher's changes. */
  word: Word
  edited: boolean
  removed: boolean
  /** Why it is left out of the game. */
  flag?: Notice
}

const isAdded = (key: string) => /^\+\d+$/.test(key)

/** A row to add to the list. */
export function newRow(edits: readonly Edit[]): Row {
  const last = Math.max(0, ...edits.flatMap(({ key }) => (isAdded(key) ? Number(key) : [])))
  return { key: `+${last + 1}`, word: { word: '' }, edited: false, removed: false }
}

/** The words with the edits, and the edits whose word is not in the list as it is read now. */
export function applyEdits(words: readonly Word[], edits: readonly Edit[]): { rows: Row[]; waiting: Edit[] } {
  const rows = new Map<string, Row>()
  for (const word of words) {
    const key = word.annotation ? `${word.word} (${word.annotation})` : word.word
    if (!rows.has(key)) rows.set(key, { key, original: word, word, edited: false, removed: false })
  }
  const waiting = edits.filter(({ key }) => !rows.has(key) && !isAdded(key))
  for (const { key, changes, removed } of edits) {
    const original = rows.get(key)?.original
    if (!original && !isAdded(key)) continue
    const edited = Object.keys(changes).length > 0
    rows.set(key, { key, original, word: { word: '', ...original, ...changes }, edited, removed })
  }
  return { rows: [...rows.values()], waiting }
}

/** The edits after a row has become this. Only the fields that differ are kept, so the others follow the columns. */
export function withRow(edits: readonly Edit[], { key, original, word, removed }: Row): Edit[] {
  const differing = FIELDS.filter((field) => (word[field] ?? '') !== (original?.[field] ?? ''))
  const changes = Object.fromEntries(differing.map((field) => [field, word[field] ?? '']))
  const edit = differing.length > 0 || (removed && original) ? [{ key, changes, removed }] : []
  const known = edits.some((other) => other.key === key)
  return known ? edits.flatMap((other) => (other.key === key ? edit : other)) : [...edits, ...edit]
}

/** Flags the words that the alphabet cannot play, and those that an edit has made a repeat. */
export function flagRows(rows: readonly Row[], alphabet: Alphabet): Row[] {
  const seen = new Set<string>()
  return rows.map((row) => {
    if (row.removed) return row
    const { word } = row.word
    const key = normalizeWord(row.word, alphabet.lang)
    const repeat = seen.has(key) && { code: 'repeated-row', params: { word }, message: '' }
    const flag = checkWord(row.word, alphabet) ?? repeat
    if (!flag) seen.add(key)
    return flag ? { ...row, flag } : row
  })
}
