import { splitAnnotation } from '../annotations.js'
import { best, share } from '../evidence.js'
import { excerpt } from '../table.js'

const partsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? []

/** Whether a hint has its word in it, with or without an article, and perhaps with an ending. */
export function givesAway(word: string, hint: string): boolean {
  const wordParts = partsOf(splitAnnotation(excerpt(word)).word)
  const longest = best(wordParts, (part) => part.length)
  if (!longest) return false
  const hintParts = partsOf(excerpt(hint))
  // These scripts put no space between words.
  const isUnspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(longest)
  const isIn = (part: string) =>
    hintParts.some((other) => {
      if (isUnspaced) return other.includes(part)
      return other.startsWith(part) && other.length - part.length <= (part.length > 3 ? 3 : 0)
    })
  return wordParts.every((part) => (part !== longest && part.length <= 3) || isIn(part))
}

/** Whether most of the hints that there are have their word in them. */
export function mostGiveAway(entries: readonly { word: string; hint?: string }[]): boolean {
  const hinted = entries.filter(({ hint }) => hint?.trim())
  return share(hinted, ({ word, hint = '' }) => givesAway(word, hint)) > 0.5
}
