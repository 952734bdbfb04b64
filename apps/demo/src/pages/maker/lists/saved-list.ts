import { fieldsOf } from '../../../storage/store.js'
import { isBlank, newDraft, readDraft, type Draft } from '../draft/draft.js'
import { readTables, type ResultTable } from '../results/tables.js'

/** One of a teacher's lists. */
export interface SavedList {
  id: string
  /** For her eyes only, so a new name changes no link. It is empty until she gives one. */
  name: string
  /** When it was last changed, in milliseconds since 1970. */
  changed: number
  draft: Draft
  results: readonly ResultTable[]
}

/** The longest name, in UTF-16 code units, as a text field counts them. */
export const NAME_LENGTH = 80
/** The last time that a `Date` can hold. */
const LAST_TIME = 8.64e15

/** An id that no list has. `crypto.randomUUID` is missing over plain HTTP. */
export const newId = (): string => [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join('')

/** A list without a name or results. */
export const newList = (draft = newDraft(), id = newId()): SavedList => ({
  id,
  name: '',
  changed: Date.now(),
  draft,
  results: [],
})

/** Whether a list has nothing that could be lost. */
export const isEmpty = ({ name, draft, results }: SavedList): boolean => !name && isBlank(draft) && results.length === 0

/** Whether two lists hold the same, whatever they are called. */
export function areAlike(one: SavedList, other: SavedList): boolean {
  // Reading puts the fields in one order.
  const contentOf = ({ draft, results }: SavedList) => JSON.stringify([readDraft(draft), readTables(results)])
  return contentOf(one) === contentOf(other)
}

/** Keeps each part of a stored list that is sound. */
export function readList(data: unknown): SavedList | undefined {
  const { id, name, changed, draft, results } = fieldsOf(data)
  if (typeof id !== 'string' || !/^[\w-]{1,100}$/.test(id)) return undefined
  return {
    id,
    name: typeof name === 'string' ? name.slice(0, NAME_LENGTH) : '',
    changed: typeof changed === 'number' && Math.abs(changed) <= LAST_TIME ? changed : 0,
    draft: readDraft(draft),
    results: readTables(results),
  }
}
