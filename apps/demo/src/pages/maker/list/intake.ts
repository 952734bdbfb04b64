import type { Notice } from 'hangman-core/lists'
import { codeIn } from '../../../game/link/code.js'
import type { LinkFault } from '../../../game/link/fault.js'
import type { Source } from '../draft/draft.js'
import { changeDraft, openCode, replaceList } from '../draft/saved-drafts.js'
import { ask } from '../file/ask.js'

/** Why something was not taken. The draft is then as it was. */
export type Refusal = Notice | LinkFault

// Twice what a link can hold, and small enough for a browser to keep across a reload.
const MEGABYTES = 2
const MAX_SIZE = MEGABYTES * 2 ** 20
const TOO_LARGE: Notice = { code: 'file-too-large', params: { megabytes: MEGABYTES }, message: '' }

/**
 * Takes the text of the box, which may be a link to open.
 *
 * @param anew - Whether it takes the place of the whole list, and is no mere change to it.
 */
export function takeText(text: string, anew: boolean): Refusal | undefined {
  if (text.length > MAX_SIZE) return TOO_LARGE
  const code = codeIn(text)
  if (code !== undefined) return openCode(code)
  const source: Source = { kind: 'text', text }
  if (anew) replaceList(source)
  else changeDraft(text ? { source } : { source, separator: '', columns: {}, annotations: true })
  return undefined
}

/** Takes a file, unless it is too large or holds no list, or the teacher has gone on to something else. */
export async function takeFile(file: File, signal: AbortSignal): Promise<Refusal | undefined> {
  const { reading, base64 } = (await ask({ file, options: {} }, signal)) ?? {}
  if (base64 !== undefined) replaceList({ kind: 'file', name: file.name, base64 })
  return reading?.error
}
