import type { Notice } from 'hangman-core/lists'
import { readCode } from '../../../game/link/code.js'
import type { LinkFault } from '../../../game/link/fault.js'
import { gamesIn } from '../../../game/link/find.js'
import { readRules } from '../../../game/link/payload.js'
import { newDraft, type Source } from '../draft/draft.js'
import { ask } from '../file/ask.js'
import { importBackup, isBackup, type Imported } from '../lists/backup.js'
import { changeDraft, getOpenList, startList } from '../lists/open-list.js'
import { areAlike, newList } from '../lists/saved-list.js'
import { deleteList } from '../lists/store.js'

/** What became of a text, a link or a file. After a refusal, the lists are as they were. */
export type Receipt = { file?: string } & (
  { kind: 'opened' } | { kind: 'refused'; reason: Notice | LinkFault } | { kind: 'backup'; imported: Imported }
)

// Twice what a link can hold, and small enough for a browser to keep across a reload.
const MEGABYTES = 2
const MAX_SIZE = MEGABYTES * 2 ** 20
const TOO_LARGE: Notice = { code: 'file-too-large', params: { megabytes: MEGABYTES }, message: '' }
/** With more lines than this around its links, a text is a list that mentions them, and no message that brings them. */
const MESSAGE_LINES = 12

/** Opens a link's game as a list. */
export function takeCode(code: string): Receipt {
  const opened = readCode(code)
  if ('fault' in opened) return { kind: 'refused', reason: opened.fault }
  startList(newDraft({ kind: 'link', code }, readRules(opened.game)))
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

/** Whether all the text went at once, as when it is selected and deleted, or typed over. */
const isWiped = (before: string, text: string) => [...text.trim()].length <= 1 && before.length > text.length + 1

/**
 * Takes the text of the box, which may bring links to open. When the box is emptied or its whole text is replaced, a
 * new list begins, and the one that was there stays in My lists.
 *
 * @param anew - Whether it was pasted over the whole text.
 */
export function takeText(text: string, anew: boolean): Receipt[] {
  if (text.length > MAX_SIZE) return [{ kind: 'refused', reason: TOO_LARGE }]
  const codes = codesOfMessage(text)
  if (codes.length > 0) return codes.map(takeCode)

  const list = getOpenList()
  const before = list.draft.source.kind === 'text' ? list.draft.source.text : ''
  const source: Source = { kind: 'text', text }
  if (anew || isWiped(before, text)) {
    startList(newDraft(source))
  } else if (text === '') {
    // It was taken back letter by letter, and its last letter alone is not worth a list.
    if (!list.name && areAlike(list, newList(newDraft(list.draft.source)))) deleteList(list.id)
    startList(newDraft())
  } else {
    changeDraft({ source })
  }
  return []
}

async function takeFile(file: File, signal: AbortSignal): Promise<Receipt | undefined> {
  if (await isBackup(file)) return { kind: 'backup', imported: await importBackup(file) }
  const { reading, base64 } = (signal.aborted ? undefined : await ask({ file, options: {} }, signal)) ?? {}
  if (base64 === undefined) return reading?.error && { kind: 'refused', reason: reading.error }
  startList(newDraft({ kind: 'file', name: file.name, base64 }))
  return { kind: 'opened' }
}

/** Takes each file as a list of its own, or as a backup, until the teacher goes on to something else. */
export async function takeFiles(files: readonly File[], signal: AbortSignal): Promise<Receipt[]> {
  const receipts: Receipt[] = []
  for (const file of files) {
    const receipt = await takeFile(file, signal)
    if (receipt) receipts.push({ ...receipt, file: file.name })
  }
  return receipts
}
