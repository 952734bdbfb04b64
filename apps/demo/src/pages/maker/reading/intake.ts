import type { Notice } from 'hangman-core/lists'
import { readCode } from '../../../game/link/code.js'
import type { LinkFault } from '../../../game/link/fault.js'
import { gamesIn } from '../../../game/link/find.js'
import { ask } from '../file/ask.js'
import { importBackup, isBackup, type Imported } from '../lists/backup.js'
import { editList } from '../lists/edit.js'
import { listOfGame } from '../lists/list-of-game.js'
import { getOpenList, openId, openList } from '../lists/open-list.js'
import { areAlike, newList, type SavedList } from '../lists/saved-list.js'
import { changeList, deleteList, getList, getLists, putList } from '../lists/store.js'
import { inputOf, type Input } from './input.js'
import { addSource, changeInput, getSource, reopenSource } from './open-source.js'
import { failure, readerOptions, readText, type Reading } from './reading.js'
import { rowsOf } from './rows.js'

/** What became of a text, a link or a file. After a refusal, the lists are as they were. */
export type Receipt = { file?: string } & (
  | { kind: 'opened' | 'added' }
  | { kind: 'refused'; reason: Notice | LinkFault }
  | { kind: 'backup'; imported: Imported }
)

/** Where words go: into a list of their own, or to the end of the open one. */
export type Target = 'new' | 'open'

// Twice what a link can hold.
const MEGABYTES = 2
const MAX_SIZE = MEGABYTES * 2 ** 20
const TOO_LARGE: Notice = { code: 'file-too-large', params: { megabytes: MEGABYTES }, message: '' }
/** With more lines than this around its links, a text is a list that mentions them, and no message that brings them. */
const MESSAGE_LINES = 12

/** The id of each list that was left by replacing its text, under that text. */
const replaced = new Map<string, string>()

/** The same words brought twice make one list, as long as the first is untouched. */
const twinOf = (list: SavedList) => getLists().find((other) => !other.name && areAlike(other, list))

function startList(input: Input, reading: Reading): void {
  const { source } = input
  const twin = source.kind === 'file' && twinOf({ ...newList(), rows: rowsOf(reading, undefined) })
  if (twin && twin.fileName === source.name) {
    openList(twin.id)
    return void reopenSource(twin.id, input, (index) => twin.rows[index]?.id)
  }
  openList()
  addSource(input, reading)
  if (source.kind === 'file') void changeList(openId(), () => ({ fileName: source.name }))
}

/** Opens a link's game as a list. */
export function takeCode(code: string): Receipt {
  const opened = readCode(code)
  if ('fault' in opened) return { kind: 'refused', reason: opened.fault }
  const list = listOfGame(opened.game)
  const twin = twinOf(list)
  if (!twin) void putList(list)
  openList((twin ?? list).id)
  return { kind: 'opened' }
}

/** The codes of the games that a message brings. A list has none. */
export function codesOfMessage(text: string): string[] {
  const links = gamesIn(text).filter(({ code }) => /^(\d|$)/.test(code))
  if (links.length === 0) return []
  const around = [...links, undefined].map((link, index) => text.slice(links[index - 1]?.end, link?.start)).join('')
  const lines = around.match(/^.*\p{L}.*$/gmu)?.length ?? 0
  return lines > MESSAGE_LINES ? [] : [...new Set(links.map(({ code }) => code))]
}

/** Whether one change took the whole of a text away, or put other lines in the place of most of its lines. */
function isReplaced(before: string, text: string): boolean {
  const length = text.trim().length
  if (length <= 1) return before.trim().length > length + 1
  const [had, has] = [new Set(before.match(/.+/g)), new Set(text.match(/.+/g))]
  const gone = [...had].filter((line) => !has.has(line)).length
  const come = has.size - (had.size - gone)
  return gone > 1 && come > 1 && gone > had.size / 2
}

/** Goes back to a list whose text was replaced. A letter that was typed over that text is not worth a list. */
function returnTo(id: string): void {
  const begun = getOpenList()
  const rows = getSource()?.rows.filter(({ word }) => word.length === 1) ?? []
  if (!begun.name && areAlike(begun, { ...newList(), rows })) deleteList(begun.id)
  openList(id)
}

/**
 * Takes the text of the box, which may bring links to open. When the box is emptied or its text is replaced, a new list
 * begins, and the one that was there stays in My lists. If the text comes back, as with Ctrl+Z, so does that list.
 *
 * @param isPastedOver - Whether it was pasted over most of the text.
 */
export function takeText(text: string, isPastedOver = false): Receipt[] {
  if (text.length > MAX_SIZE) return [{ kind: 'refused', reason: TOO_LARGE }]
  const codes = codesOfMessage(text)
  if (codes.length > 0) return codes.map(takeCode)

  const [id, open] = [openId(), getSource()]
  const last = (open?.next ?? open)?.input.source
  const before = last?.kind === 'text' ? last.text : undefined
  const source = { kind: 'text', text } as const
  const isOther = before === undefined || (text !== before && (isPastedOver || isReplaced(before, text)))
  const isTypedOn = text.length === (before ?? text).length + 1 && !isOther
  const earlier = before === undefined || isTypedOn ? undefined : replaced.get(text)
  replaced.delete(text)
  if ((isOther || earlier) && before && getList(id)) replaced.set(before, id)

  if (earlier && earlier !== id && getList(earlier)) returnTo(earlier)
  else if (isOther) startList(inputOf(source), readText(text, readerOptions({})))
  else changeInput({ source })
  return []
}

/** Adds the words of a text to the open list. */
export function addText(text: string): Receipt {
  if (text.length > MAX_SIZE) return { kind: 'refused', reason: TOO_LARGE }
  const games = codesOfMessage(text).map(readCode)
  const [fault] = games.flatMap((opened) => ('fault' in opened ? opened.fault : []))
  if (fault) return { kind: 'refused', reason: fault }
  if (games.length > 0) {
    const rows = games.flatMap((opened) => ('game' in opened ? listOfGame(opened.game).rows : []))
    editList((list) => ({ rows: [...list.rows, ...rows.map((row) => ({ ...row, lesson: list.lessons[0] ?? '' }))] }))
    return { kind: 'added' }
  }
  const reading = readText(text, readerOptions({}))
  if (reading.error) return { kind: 'refused', reason: reading.error }
  addSource(inputOf({ kind: 'text', text }), reading)
  return { kind: 'added' }
}

async function takeFile(file: File, target: Target, signal: AbortSignal): Promise<Receipt | undefined> {
  if (await isBackup(file)) return { kind: 'backup', imported: await importBackup(file) }
  const [answer] = await ask([{ file, options: readerOptions({}) }], signal)
  if (signal.aborted) return undefined
  const { reading, base64 = '' } = answer ?? { reading: failure(undefined) }
  if (reading.error) return { kind: 'refused', reason: reading.error }
  const take = target === 'new' ? startList : addSource
  take(inputOf({ kind: 'file', name: file.name, base64 }), reading)
  return { kind: target === 'new' ? 'opened' : 'added' }
}

/** Takes the words of each file, or the lists of a backup, until the teacher goes on to something else. */
export async function takeFiles(files: readonly File[], target: Target, signal: AbortSignal): Promise<Receipt[]> {
  const receipts: Receipt[] = []
  for (const file of files) {
    const receipt = await takeFile(file, target, signal)
    if (receipt) receipts.push({ ...receipt, file: file.name })
  }
  return receipts
}
