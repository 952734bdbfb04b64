import { splitAnnotation } from '../annotations.js'
import { best, share } from '../evidence.js'
import { excerpt } from '../table.js'

const partsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? []

/** Whether a hint contains its word. Articles and short endings are ignored. */
export function givesAway(word: string, hint: string): boolean {
  const wordParts = partsOf(splitAnnotation(excerpt(word)).word)
  const longest = best(wordParts, (part) => part.length)
  if (!longest) return false
  const hintParts = partsOf(excerpt(hint))
  // These scripts put no space between words.
  const isUnspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(longest)
  const hasForm = (other: string, part: string) =>
    isUnspaced
      ? other.includes(part)
      : other.startsWith(part) && other.length - part.length <= (part.length > 3 ? 3 : 0)
  const isIn = (part: string) => hintParts.some((other) => hasForm(other, part))
  return wordParts.every((part) => (part !== longest && part.length <= 3) || isIn(part))
}

/** Whether over half of the hints contain their word. */
export function mostGiveAway(entries: readonly { word: string; hint?: string }[]): boolean {
  const hinted = entries.filter(({ hint }) => hint?.trim())
  return share(hinted, ({ word, hint = '' }) => givesAway(word, hint)) > 0.5
}
