import { mergeLists } from './merge.js'
import { openId } from './open-list.js'
import type { Row } from './row.js'
import { newList, type SavedList } from './saved-list.js'
import { changeList, getList, putList } from './store.js'

const MAX_STEPS = 100

/** Which way to go through a list's history. */
export type Direction = 'undo' | 'redo'

interface EditOptions {
  /** The list to change, if it is not the open one. */
  id?: string
  /** Edits in a row with the same name are undone as one, such as the letters of a title. */
  group?: string
  /** Takes back, or repeats, what went with the edit outside the list. */
  onStep?: Record<Direction, () => void>
}

interface Step extends EditOptions {
  before: SavedList
  after: SavedList
}

const histories = new Map<string, Record<Direction, Step[]>>()

function historyOf(id: string) {
  const history = histories.get(id) ?? { undo: [], redo: [] }
  histories.set(id, history)
  return history
}

/** The ticked lessons after the rows have changed. A tick goes with its words when their lesson gets another name. */
function ticksAfter({ rows: before, lessons }: SavedList, rows: readonly Row[]): string[] {
  if (lessons.length === 0) return lessons
  const lessonsOf = (all: readonly Row[]) => new Set(all.map(({ lesson }) => lesson))
  const [had, has] = [lessonsOf(before), lessonsOf(rows)]
  const ticked = before.filter(({ lesson }) => lessons.includes(lesson))
  const [byId, oldIds] = [new Map(ticked.map((row) => [row.id, row])), new Set(before.map(({ id }) => id))]
  // A row that is read again with another lesson has a new id.
  const ids = new Set(rows.map(({ id }) => id))
  const replaced = new Map(ticked.filter(({ id }) => !ids.has(id)).map((row) => [row.word, row]))
  const renamed = rows.filter(({ id, word, lesson }) => {
    const was = oldIds.has(id) ? byId.get(id) : replaced.get(word)
    return was && (!had.has(lesson) || !has.has(was.lesson))
  })
  return [...new Set([...lessons.filter((lesson) => has.has(lesson)), ...lessonsOf(renamed)])]
}

/** Changes some parts of the open list, as it is at this moment, in a way that can be undone. */
export function editList(change: (list: SavedList) => Partial<SavedList>, options: EditOptions = {}): void {
  const { id = openId(), group, onStep } = options
  const before = getList(id) ?? newList(id)
  const changes = change(before)
  const lessons = changes.rows ? ticksAfter(before, changes.rows) : before.lessons
  const after = { ...before, changed: Date.now(), lessons, ...changes }

  const history = historyOf(id)
  const last = history.undo.at(-1)
  const first = group && last?.group === group && last.after === before ? history.undo.pop() : undefined
  const both = onStep && { undo: first?.onStep?.undo ?? onStep.undo, redo: onStep.redo }
  history.undo = [...history.undo.slice(1 - MAX_STEPS), { before: first?.before ?? before, after, group, onStep: both }]
  history.redo = []
  void putList(after)
}

/** Changes some of the open list's rules. */
export const editRules = (changes: Partial<SavedList['rules']>, group?: string): void =>
  editList(({ rules }) => ({ rules: { ...rules, ...changes } }), { group })

/** Changes some parts of a row of the open list. A row that is not there is added. */
export function editRow(row: Row, changes: Partial<Row>): void {
  editList(({ rows }) => ({
    rows: rows.some(({ id }) => id === row.id)
      ? rows.map((other) => (other.id === row.id ? { ...other, ...changes } : other))
      : [...rows, { ...row, ...changes }],
  }))
}

/** Whether the open list has an edit to undo, or to redo. The edit that began the list is not undone. */
export function canStep(direction: Direction): boolean {
  const steps = historyOf(openId())[direction]
  return steps.length > 1 || Boolean(steps[0] && (direction === 'redo' || steps[0].before.rows.length > 0))
}

/** Undoes or redoes one of this tab's edits to the open list. What other tabs did since then stays. */
export function step(direction: Direction): void {
  const history = historyOf(openId())
  const last = canStep(direction) && history[direction].pop()
  if (!last) return
  history[direction === 'undo' ? 'redo' : 'undo'].push(last)
  const [from, to] = direction === 'undo' ? [last.after, last.before] : [last.before, last.after]
  last.onStep?.[direction]()
  void changeList(openId(), (list) => ({ ...mergeLists(from, to, list), changed: Date.now() }))
}
