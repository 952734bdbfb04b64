import type { Word } from 'hangman-core'
import type { ColumnRole } from 'hangman-core/lists'
import { DEFAULT_RULES, type Rules } from '../../../game/link/game.js'
import { readRules } from '../../../game/link/payload.js'
import { isLanguageCode, type LanguageCode } from '../../../language/codes.js'
import { fieldsOf } from '../../../storage/store.js'

/** Where the words come from. A file keeps its bytes, so that the reader can work out their encoding. */
export type Source =
  { kind: 'text'; text: string } | { kind: 'file'; name: string; base64: string } | { kind: 'link'; code: string }

/** The column chosen for each role, counted from 0, or `null` for none. A role that is left out is guessed. */
export type Columns = Partial<Record<ColumnRole, number | null>>

/** A teacher's change to one row. It is kept apart from the list, so that it outlasts a new reading of it. */
export interface Edit {
  /** The word as it was read. A row that was added has `+` and a number, which no word can be. */
  key: string
  changes: Partial<Pick<Word, ColumnRole>>
  removed: boolean
}

/** A game in the making: only what the teacher gave and chose. The preview and the link follow from it. */
export interface Draft {
  source: Source
  /** Empty to let the reader find it. */
  separator: string
  columns: Columns
  edits: readonly Edit[]
  /** A language's, a guess from the words, or that of the link that was opened. */
  alphabet: LanguageCode | 'guess' | 'link'
  rules: Rules
}

/** The three things that a column can hold. */
export const ROLES = ['word', 'hint', 'category'] as const

/** A draft before any change. */
export const newDraft = (source: Source = { kind: 'text', text: '' }, rules = DEFAULT_RULES): Draft => ({
  source,
  separator: '',
  columns: {},
  edits: [],
  alphabet: source.kind === 'link' ? 'link' : 'guess',
  rules,
})

/** Whether a draft has nothing that could be lost. */
export const isBlank = ({ source, edits }: Draft): boolean =>
  source.kind === 'text' && source.text.trim() === '' && edits.length === 0

function readSource(data: unknown): Source | undefined {
  const { kind, text, name, base64, code } = fieldsOf(data)
  if (kind === 'text' && typeof text === 'string') return { kind, text }
  if (kind === 'file' && typeof name === 'string' && typeof base64 === 'string') return { kind, name, base64 }
  return kind === 'link' && typeof code === 'string' ? { kind, code } : undefined
}

function byRole<Value>(data: unknown, isValid: (value: unknown) => value is Value): Partial<Record<ColumnRole, Value>> {
  const saved = fieldsOf(data)
  return Object.fromEntries(ROLES.flatMap((role) => (isValid(saved[role]) ? [[role, saved[role]]] : [])))
}

function readEdit(data: unknown): Edit[] {
  const { key, changes, removed } = fieldsOf(data)
  if (typeof key !== 'string') return []
  return [{ key, changes: byRole(changes, (text) => typeof text === 'string'), removed: removed === true }]
}

function rulesOrDefault(data: unknown): Rules {
  try {
    return readRules(data)
  } catch {
    return DEFAULT_RULES
  }
}

/** Keeps each part of a stored draft that is sound. */
export function readDraft(data: unknown): Draft {
  const { source, separator, columns, edits, alphabet, rules } = fieldsOf(data)
  const draft = newDraft(readSource(source), rulesOrDefault(rules))
  return {
    ...draft,
    separator: typeof separator === 'string' ? separator : '',
    columns: byRole(columns, (column) => column === null || typeof column === 'number'),
    edits: Array.isArray(edits) ? edits.flatMap(readEdit) : [],
    alphabet: isLanguageCode(alphabet) || alphabet === 'guess' ? alphabet : draft.alphabet,
  }
}
