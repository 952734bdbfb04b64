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
  /** The word as it was read, with its annotation in brackets. A row that was added has `+` and a number, which no word can be. */
  key: string
  changes: Partial<Pick<Word, Field>>
  removed: boolean
}

/** A game in the making: only what the teacher gave and chose. The preview and the link follow from it. */
export interface Draft {
  source: Source
  /** Each of these three is empty to let the reader find it. */
  sheet: string
  encoding: string
  separator: string
  /** Whether brackets and endings are taken out of the words. */
  annotations: boolean
  columns: Columns
  edits: readonly Edit[]
  /** A language's, a guess from the words, or that of the link that was opened. */
  alphabet: LanguageCode | 'guess' | 'link'
  rules: Rules
}

/** The three things that a column can hold. */
export const ROLES = ['word', 'hint', 'category'] as const

/** The parts of a word that a teacher can edit. */
export const FIELDS = ['word', 'annotation', 'hint', 'category'] as const

type Field = (typeof FIELDS)[number]

/** A draft before any change. */
export const newDraft = (source: Source = { kind: 'text', text: '' }, rules = DEFAULT_RULES): Draft => ({
  source,
  sheet: '',
  encoding: '',
  separator: '',
  annotations: true,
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

function validIn<Value>(
  data: unknown,
  names: readonly Field[],
  isValid: (value: unknown) => value is Value,
): Partial<Record<Field, Value>> {
  const saved = fieldsOf(data)
  return Object.fromEntries(names.flatMap((name) => (isValid(saved[name]) ? [[name, saved[name]]] : [])))
}

function readEdit(data: unknown): Edit[] {
  const { key, changes, removed } = fieldsOf(data)
  if (typeof key !== 'string') return []
  return [{ key, changes: validIn(changes, FIELDS, (text) => typeof text === 'string'), removed: removed === true }]
}

function rulesOrDefault(data: unknown): Rules {
  try {
    return readRules(data)
  } catch {
    return DEFAULT_RULES
  }
}

const textOrNone = (value: unknown) => (typeof value === 'string' ? value : '')

/** Keeps each part of a stored draft that is sound. */
export function readDraft(data: unknown): Draft {
  const { source, sheet, encoding, separator, annotations, columns, edits, alphabet, rules } = fieldsOf(data)
  const draft = newDraft(readSource(source), rulesOrDefault(rules))
  return {
    ...draft,
    sheet: textOrNone(sheet),
    encoding: textOrNone(encoding),
    separator: textOrNone(separator),
    annotations: annotations !== false,
    columns: validIn(columns, ROLES, (column) => column === null || typeof column === 'number'),
    edits: Array.isArray(edits) ? edits.flatMap(readEdit) : [],
    alphabet: isLanguageCode(alphabet) || alphabet === 'guess' ? alphabet : draft.alphabet,
  }
}

/** Version 1 took no annotation out of a word, and its edits name the words as they were then. */
export const fromVersion1 = (data: unknown): Draft => {
  const draft = readDraft(data)
  return { ...draft, annotations: isBlank(draft) }
}
