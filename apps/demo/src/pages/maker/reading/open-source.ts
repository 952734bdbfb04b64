// The text or file that a list's last words came from stays at hand in this tab, to be read again with other choices.
import * as v from 'valibot'
import { notify } from '../changes.js'
import { editList } from '../lists/edit.js'
import { openId } from '../lists/open-list.js'
import type { Row } from '../lists/row.js'
import { getList } from '../lists/store.js'
import { keepOverReload } from '../over-reload.js'
import { InputSchema, type Input } from './input.js'
import { readInputs } from './read-inputs.js'
import { failure, NOTHING, readerOptions, readText, type Reading } from './reading.js'
import { replaceRows, rowsOf } from './rows.js'

/** A longer text is read in a pause in the typing, and not at each key. */
const LONG_TEXT = 3000
const PAUSE_MS = 300

/** A source, and what the table got from it. */
export interface OpenSource {
  input: Input
  reading: Reading
  /** As they were read, under their ids in the table. */
  rows: readonly Row[]
  /** A change that has not reached the table: it is being read, gives no words, or would lose these edited rows. */
  next?: { input: Input; reading?: Reading; lost?: Row[] }
}

const sources = new Map<string, OpenSource>()
const stoppers = new Map<string, AbortController>()

function setSource(id: string, source: OpenSource | undefined): void {
  stoppers.get(id)?.abort()
  if (source) sources.set(id, source)
  else sources.delete(id)
  notify()
}

/** The source of the open list, if this tab has it. */
export const getSource = (): OpenSource | undefined => sources.get(openId())

/** Whether the table is waiting for the reader. */
export const isReading = (): boolean => Boolean(getSource()?.next && !getSource()?.next?.reading)

function apply(id: string, last: OpenSource, input: Input, reading: Reading, mayLoseEdits = false): void {
  const found = rowsOf(reading, input.lessonColumn)
  const { rows, read, lost } = replaceRows(getList(id)?.rows ?? [], last.rows, found, input.sheet === last.input.sheet)
  if (reading.error) return setSource(id, { ...last, next: { input, reading } })
  if (lost.length > 0 && !mayLoseEdits) return setSource(id, { ...last, next: { input, reading, lost } })

  const [before, after] = [
    last.rows.length > 0 ? { ...last, next: undefined } : undefined,
    { input, reading, rows: read },
  ]
  const isTyped = input.source !== last.input.source
  setSource(id, after)
  editList(
    ({ lang, lessons }) => ({
      rows,
      lang: reading.lang ?? lang,
      // Words that are added while some lessons are ticked are meant to be played.
      ...(!before && lessons.length > 0 && { lessons: [...new Set([...lessons, ...read.map((row) => row.lesson)])] }),
      ...(before && input.lessonColumn !== last.input.lessonColumn && { lessons: [] }),
    }),
    {
      id,
      group: isTyped || !getList(id) ? 'text' : undefined,
      onStep: { undo: () => setSource(id, before), redo: () => setSource(id, after) },
    },
  )
}

/** Adds the words of a source to the end of the open list. */
export const addSource = (input: Input, reading: Reading): void =>
  apply(openId(), { input, reading: NOTHING, rows: [] }, input, reading)

/** Reads the open list's source again, with another text or other choices. */
export function changeInput(changes: Partial<Input>): void {
  const [id, last] = [openId(), getSource()]
  if (!last) return
  const input = { ...(last.next ?? last).input, ...changes }
  const { source } = input
  if (source.kind === 'text' && source.text.length <= LONG_TEXT) {
    return apply(id, last, input, readText(source.text, readerOptions(input)))
  }

  setSource(id, { ...last, next: { input } })
  const stopper = new AbortController()
  stoppers.set(id, stopper)
  async function read() {
    const [reading = failure(undefined)] = stopper.signal.aborted ? [] : await readInputs([input], stopper.signal)
    if (last && !stopper.signal.aborted) apply(id, last, input, reading)
  }
  setTimeout(() => void read(), changes.source ? PAUSE_MS : 0)
}

/** Lets the change that is waiting replace the edited rows. */
export function acceptNext(): void {
  const last = getSource()
  if (last?.next?.reading) apply(openId(), last, last.next.input, last.next.reading, true)
}

/** Takes back the change that is waiting. */
export function dropNext(): void {
  const last = getSource()
  if (last) setSource(openId(), { ...last, next: undefined })
}

/** Makes a source that a list's rows came from available again. The table stays as it is. */
export async function reopenSource(id: string, input: Input, idAt: (index: number) => string | undefined) {
  if (sources.has(id)) return
  const [reading] = await readInputs([input])
  if (!reading || sources.has(id)) return
  const rows = rowsOf(reading, input.lessonColumn).map((row, index) => ({ ...row, id: idAt(index) ?? row.id }))
  setSource(id, { input, reading, rows })
}

const KeptSchema = v.object({ id: v.string(), input: InputSchema, rowIds: v.array(v.string()) })

/** Keeps the open list's source over a reload. */
export async function keepSource(): Promise<void> {
  const kept = keepOverReload('maker-source', KeptSchema, () => {
    const source = getSource()
    return source && { id: openId(), input: source.input, rowIds: source.rows.map(({ id }) => id) }
  })
  if (kept && getList(kept.id)) await reopenSource(kept.id, kept.input, (index) => kept.rowIds[index])
}
