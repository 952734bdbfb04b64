import * as v from 'valibot'
import { DEFAULT_RULES, RULE_CHOICES, TITLE_LENGTH } from '../../../game/link/game.js'
import { InputSchema } from '../reading/input.js'
import { contentOf, RowSchema } from './row.js'

/** The longest name, in UTF-16 code units, as a text field counts them. */
export const NAME_LENGTH = 80
/** The last time that a `Date` can hold. */
const LAST_TIME = 8.64e15

const texts = v.array(v.string())
const flag = v.optional(v.boolean())
const count = v.pipe(v.number(), v.integer(), v.minValue(1))

const RulesSchema = v.object({
  title: v.pipe(v.string(), v.maxLength(TITLE_LENGTH)),
  lives: count,
  figure: v.picklist(RULE_CHOICES.figure),
  order: v.picklist(RULE_CHOICES.order),
  rounds: v.nullable(count),
  hints: v.picklist(RULE_CHOICES.hints),
  seconds: v.optional(count),
  ...v.entriesFromList(['spoken', 'sounds', 'wholeWord', 'hideWord', 'repeats'], flag),
})

const AlphabetSchema = v.object({
  lang: v.string(),
  letters: v.pipe(texts, v.readonly()),
  dir: v.optional(v.picklist(['ltr', 'rtl'])),
  rows: v.optional(v.pipe(v.array(v.pipe(texts, v.readonly())), v.readonly())),
  fold: v.optional(v.record(v.string(), v.string())),
  signs: v.optional(v.pipe(texts, v.readonly())),
  joined: flag,
  keystrokes: v.optional(v.record(v.string(), v.string())),
})

/** The code of a game's link, and the codes of its results in the order that they were added. */
const ResultTableSchema = v.object({ game: v.string(), results: texts })

/** The results that a class handed in for one game. They outlast any later change to the list. */
export type ResultTable = v.InferOutput<typeof ResultTableSchema>

/** A list of version 2. A damaged name, date or rule gets its default, so that the words still open. */
export const ListSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,100}$/)),
  /** For her eyes only, so a new name changes no link. It is empty until she gives one. */
  name: v.fallback(v.string(), ''),
  /** When it was last changed, in milliseconds since 1970. */
  changed: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_TIME)), 0),
  /** The name of the file that began it, which names a list that has no other name. */
  fileName: v.optional(v.string()),
  rows: v.pipe(
    v.array(RowSchema),
    v.check((rows) => new Set(rows.map(({ id }) => id)).size === rows.length),
  ),
  /** The lessons that are ticked. With none, all are played. */
  lessons: v.optional(texts, []),
  /** A language's code, `'guess'`, or `'link'` for the `linkAlphabet`. */
  alphabet: v.fallback(v.string(), 'guess'),
  linkAlphabet: v.optional(AlphabetSchema),
  /** The language that its file declared. */
  lang: v.optional(v.string()),
  rules: v.fallback(RulesSchema, DEFAULT_RULES),
  results: v.optional(v.array(ResultTableSchema), []),
  /** On a list that came from version 1, until she has checked it: its source, and how many edits found no row. */
  unchecked: v.optional(v.object({ input: InputSchema, strayEdits: v.number() })),
})

/** One of a teacher's lists. */
export type SavedList = v.InferOutput<typeof ListSchema>

/** An id that no list or row has. `crypto.randomUUID` is missing over plain HTTP. */
export const newId = (): string => [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join('')

/** A list with nothing in it. */
export const newList = (id = newId()): SavedList => ({
  id,
  name: '',
  changed: Date.now(),
  rows: [],
  lessons: [],
  alphabet: 'guess',
  rules: DEFAULT_RULES,
  results: [],
})

/** Whether a list has nothing that could be lost. */
export const isEmpty = ({ name, rows, rules, results, unchecked }: SavedList): boolean =>
  !name && !rules.title && !unchecked && rows.length + results.length === 0

function summaryOf({ rows, lessons, alphabet, linkAlphabet, rules, results, unchecked }: SavedList): string {
  const chosen = Object.entries(rules).flatMap(([name, value]) => (value ? `${name} ${value}` : []))
  // A source that gave no rows is all that its list holds.
  const content = rows.length > 0 ? rows.map(contentOf) : unchecked
  return JSON.stringify([content, lessons, alphabet, linkAlphabet?.letters, chosen.sort(), results])
}

/** Whether two lists hold the same, whatever they are called. */
export const areAlike = (one: SavedList, other: SavedList): boolean =>
  one.rows.length === other.rows.length && summaryOf(one) === summaryOf(other)
