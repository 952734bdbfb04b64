import type { LinkFault } from '../../../game/link/fault.js'
import { codesIn } from '../../../game/link/find.js'
import { readResult, type OpenedResult } from '../../../game/result/code.js'

const LEAD_LENGTH = 60

/** The results in a pasted text. */
export interface Pasted {
  results: OpenedResult[]
  /** The links that do not open. Their names cannot be read, so they go by their line and the words before them. */
  unreadable: { line: number; lead: string; fault: LinkFault }[]
}

/** The last words of the text before a link's `#`, without the link's own beginning. */
const leadOf = (before: string) =>
  before
    .slice(-10 * LEAD_LENGTH)
    .replace(/\S*$/, '')
    .replace(/[\s>]+/g, ' ')
    .trim()
    .slice(-LEAD_LENGTH)

/** Finds every result in a text, among whatever else mail or chat has put there. */
export function resultsIn(text: string): Pasted {
  const pasted: Pasted = { results: [], unreadable: [] }
  let line = 1
  let previous = { start: 0, end: 0 }
  for (const found of codesIn(text, ['result'])) {
    line += text.slice(previous.start, found.start).split('\n').length - 1
    const read = readResult(found.code)
    if ('code' in read) pasted.results.push(read)
    else pasted.unreadable.push({ line, lead: leadOf(text.slice(previous.end, found.start)), fault: read.fault })
    // A link that was cut has taken in the words after it, which may name the next pupil.
    const end = 'code' in read ? found.end : found.start + /^\S*/.exec(text.slice(found.start, found.end))![0].length
    previous = { start: found.start, end }
  }
  return pasted
}
