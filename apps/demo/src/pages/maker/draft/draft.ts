import { languages } from 'hangman-core/languages'
import type { ColumnRole } from 'hangman-core/lists'
import { DEFAULT_RULES, type Rules } from '../../../game/link/game.js'
import { readRules } from '../../../game/link/payload.js'
import { fieldsOf, listOf } from '../../../storage/store.js'
import { FIELDS, type Field, type Texts } from './fields.js'

/** Where the words come from. A file keeps its bytes, so that the reader can work out their encoding. */
export type Source =
  { kind: 'text'; text: string } | { kind: 'file'; name: string; base64: string } | { kind: 'link'; code: string }

/** The column chosen for each role, counted from 0, or `null` for none. A role that is left out is guessed. */
export type Columns = Partial<Record<ColumnRole, number | null>>

/** A teacher's change to one row. It is kept apart from the list, so that it outlasts a new reading of it. */
export interface Edit {
  /** The word as it was read, with its annotation in brackets. A row that was added has `+` and a number, which no word can be. */
  key: string
  /** The whole entry as it was read, such as its line. */
  entry?: string
  /** The new texts of the fields that come from no column. */
  changes: Partial<Texts>
  /** The new texts of the row's cells, by column. */
  cells: Record<number, string>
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
  /** The lessons to play, and the column that they are in. With none chosen, all are played. */
  lessons: { column?: number; chosen: readonly string[] }
  edits: readonly Edit[]
  /** A language's, a guess from the words, or that of the link that was opened. */
  alphabet: string
  rules: Rules
}

/** The three things that a column can hold. */
export const ROLES = ['word', 'hint', 'category'] as const

/** A draft before any change. */
export const newDraft = (source: Source = { kind: 'text', text: '' }, rules = DEFAULT_RULES): Draft => ({
  source,
  sheet: '',
  encoding: '',
  separator: '',
  annotations: true,
  columns: {},
  lessons: { chosen: [] },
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

const isText = (value: unknown) => typeof value === 'string'

function readEdit(data: unknown): Edit[] {
  const { key, entry, changes, cells, removed } = fieldsOf(data)
  if (!isText(key)) return []
  const texts = Object.entries(fieldsOf(cells)).flatMap(([column, text]) => (isText(text) ? [[column, text]] : []))
  const place = { key, entry: isText(entry) ? entry : undefined }
  return [
    {
      ...place,
      changes: validIn(changes, FIELDS, isText),
      cells: Object.fromEntries(texts),
      removed: removed === true,
    },
  ]
}

function readLessons(data: unknown): Draft['lessons'] {
  const { column, chosen } = fieldsOf(data)
  return { column: typeof column === 'number' ? column : undefined, chosen: listOf(chosen).filter(isText) }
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
  const { source, sheet, encoding, separator, annotations, columns, lessons, edits, alphabet, rules } = fieldsOf(data)
  const draft = newDraft(readSource(source), rulesOrDefault(rules))
  return {
    ...draft,
    sheet: textOrNone(sheet),
    encoding: textOrNone(encoding),
    separator: textOrNone(separator),
    annotations: annotations !== false,
    columns: validIn(columns, ROLES, (column) => column === null || typeof column === 'number'),
    lessons: readLessons(lessons),
    edits: listOf(edits).flatMap(readEdit),
    alphabet: ['guess', ...languages.map(({ code }) => code)].find((known) => known === alphabet) ?? draft.alphabet,
  }
}

/** Version 1 took no annotation out of a word, and its edits name the words as they were then. */
export const fromVersion1 = (data: unknown): Draft => {
  const draft = readDraft(data)
  return { ...draft, annotations: isBlank(draft) }
}
