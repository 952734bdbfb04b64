// Version 1 of a list held no words: only its source, the choices for reading it, and the edits to lay over the reading.
import * as v from 'valibot'
import { FIELDS } from '../lists/row.js'
import { ListSchema } from '../lists/saved-list.js'
import { InputSchema, SourceSchema } from '../reading/input.js'

const { id, name, changed, alphabet, rules, results } = ListSchema.entries

const EditSchema = v.object({
  /** The word as it was read, with its annotation in brackets. A row that was added has `+` and a number. */
  key: v.string(),
  /** The whole entry as it was read, such as its line. */
  entry: v.optional(v.string()),
  /** The new texts of the fields that came from no column. */
  changes: v.fallback(v.object(v.entriesFromList(FIELDS, v.exactOptional(v.string()))), {}),
  /** The new texts of the row's cells, by column. */
  cells: v.fallback(v.record(v.string(), v.string()), {}),
  removed: v.fallback(v.boolean(), false),
})

/** A teacher's change to one row. */
export type Edit = v.InferOutput<typeof EditSchema>

/** What a list held besides its name and results. Before there were lists, a draft was saved alone. */
export const DraftSchema = v.object({
  ...InputSchema.entries,
  source: v.union([SourceSchema, v.object({ kind: v.literal('link'), code: v.string() })]),
  lessons: v.fallback(v.object({ column: v.optional(v.number()), chosen: v.array(v.string()) }), { chosen: [] }),
  edits: v.fallback(v.array(v.fallback(v.nullable(EditSchema), null)), []),
  alphabet,
  rules,
})

/** A list of version 1. */
export const OldListSchema = v.object({ id, name, changed, draft: DraftSchema, results })

/** A list of version 1. */
export type OldList = v.InferOutput<typeof OldListSchema>
