import * as v from 'valibot'

/** The three things that a column can hold. */
export const ROLES = ['word', 'hint', 'category'] as const

/** Where words are read from. A file keeps its bytes, so that it can be read in another encoding. */
export const SourceSchema = v.variant('kind', [
  v.object({ kind: v.literal('text'), text: v.string() }),
  v.object({ kind: v.literal('file'), name: v.string(), base64: v.pipe(v.string(), v.base64()) }),
])

/** The column chosen for each role, counted from 0, or `null` for none. A role that is left out is guessed. */
const ColumnsSchema = v.object(v.entriesFromList(ROLES, v.nullish(v.number())))

const choice = v.fallback(v.string(), '')

/** A source, and how to read it. An empty sheet, encoding or separator is left to the reader. */
export const InputSchema = v.object({
  source: SourceSchema,
  sheet: choice,
  encoding: choice,
  separator: choice,
  /** Whether brackets and endings are taken out of the words. */
  annotations: v.fallback(v.boolean(), true),
  columns: v.fallback(ColumnsSchema, {}),
  lessonColumn: v.optional(v.number()),
})

/** A source, and how to read it. */
export type Input = v.InferOutput<typeof InputSchema>

/** A source with every choice left to the reader. */
export const inputOf = (source: Input['source']): Input => ({
  source,
  sheet: '',
  encoding: '',
  separator: '',
  annotations: true,
  columns: {},
})
