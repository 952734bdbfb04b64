import { sealedLength } from './envelope.js'

/** A link that was found in a text. */
export interface FoundCode {
  /** What follows `#/PAGE/`, in one piece. It may be cut or damaged. */
  code: string
  /** Where its `#` is in the text. */
  start: number
  /** Where the text goes on after it. */
  end: number
}

/** What mail and chat put into a long link: spaces and line breaks, the marks of a quotation, and unseen breaks. */
const GAP = String.raw`(?:[\s>\u00ad\u200b]|=\r?\n|%20|%0[AD])`
/** A mail filter may wrap a link in one of its own, and encode these. */
const ENCODED: Record<string, string> = { '#': '(?:#|%23)', '/': '(?:/|%2F)' }
const LONGEST_HEAD = 16

const wrapped = (text: string) => [...text].map((char) => ENCODED[char] ?? char).join(`${GAP}*`)

/** Reads on from a place, for as many characters as the code says that it has. */
function codeAt(text: string, from: number): { code: string; end: number } {
  const piece = new RegExp(String.raw`${GAP}{0,200}([\w-]+)`, 'iy')
  let [code, end] = ['', from]
  let length: number | undefined
  piece.lastIndex = from
  while (code.length < (length ?? LONGEST_HEAD)) {
    const next = piece.exec(text)?.[1]
    if (!next) break
    code += next
    end = piece.lastIndex
    length ??= sealedLength(code)
  }
  const surplus = Math.max(0, code.length - (length ?? Infinity))
  return { code: code.slice(0, code.length - surplus), end: end - surplus }
}

/** Every link to one of these pages in a text, whichever site it is on and however mail has wrapped or quoted it. */
export function codesIn(text: string, pages: readonly string[]): FoundCode[] {
  const heads = new RegExp(pages.map((page) => wrapped(`#/${page}/`)).join('|'), 'gi')
  return [...text.matchAll(heads)].map(({ 0: head, index }) => ({ start: index, ...codeAt(text, index + head.length) }))
}

/** Every link to a game in a text. */
export const gamesIn = (text: string): FoundCode[] => codesIn(text, ['game', 'embed', 'make', 'teams'])
