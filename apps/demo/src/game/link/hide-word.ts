import type { Word } from 'hangman-core'

/** Always as long, so that it does not count the letters. */
const GAP = '____'
/** An article or a particle is at most this long. A longer word is known at a glance, even inside another. */
const SHORT = 3
/** These scripts put no space between words, or join their particles to them. */
const JOINED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Hebr}\p{sc=Arab}]/u

const isLetter = (char = '') => /\p{L}/u.test(char)
const charactersOf = (text: string): string[] => text.normalize().match(/\P{M}\p{M}*/gu) ?? []

/** Without capitals and accents, and with one kind of apostrophe. */
const plain = (text: string) =>
  text
    .toUpperCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u0652]/g, '')
    .replaceAll('’', "'")

function hide(secret: string, text: string): string {
  if (!plain(text).includes(plain(secret))) return text
  const wanted = charactersOf(secret).map(plain)
  const chars = charactersOf(text)
  const isAnywhere = wanted.length > SHORT || JOINED.test(secret)
  // "Cats" gives "cat" away, and "catch" does not.
  const ending = wanted.length === SHORT ? 1 : 0
  const standsAlone = (start: number, end: number) =>
    !isLetter(chars[start - 1]) && !(isLetter(chars[end]) && isLetter(chars[end + ending]))

  let hidden = ''
  for (let start = 0; start < chars.length;) {
    const end = start + wanted.length
    const matches = wanted.every((char, place) => plain(chars[start + place] ?? ' ') === char)
    const isFound = matches && (isAnywhere || standsAlone(start, end))
    hidden += isFound ? GAP : chars[start]
    start = isFound ? end : start + 1
  }
  return hidden
}

/** A word whose hint has a gap wherever it names the word or, of a phrase, any part but an article. */
export function withWordHidden(entry: Word): Word {
  if (!entry.hint) return entry
  const parts = (entry.word.match(/\p{L}[\p{L}\p{M}]*/gu) ?? []).sort((a, b) => b.length - a.length)
  const telling = parts.filter(({ length }) => length > SHORT || length === parts[0]?.length)
  const secrets = new Set([entry.word, ...telling])
  return { ...entry, hint: [...secrets].reduce((hint, secret) => hide(secret, hint), entry.hint) }
}
