import type { Word } from 'hangman-core'

/** Always as long, so that it does not count the letters. */
const GAP = '____'
/** An article or a particle is at most this long. A longer word is known at a glance, even inside another. */
const SHORT = 3
/** These scripts put no space between words, or join their particles to them. */
const JOINED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Hebr}\p{sc=Arab}]/u
/** What may follow a short word, by its length, and still give it away: "oxen", "buses", "running", but not "catch". */
const ENDINGS: Record<number, RegExp> = {
  2: /^(S|E[SNR]|ING|L[AE]R)$/,
  3: /^([AEIOUYАЕИОУЫЯ]?.|.?(E[SDNR]|ERS|EST|ING)|L[AE]R|[АЯ]МИ)$/u,
}
const LONGEST_ENDING = 4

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
  function standsAlone(start: number, end: number): boolean {
    const ending = /^\p{L}*/u.exec(plain(chars.slice(end, end + LONGEST_ENDING + 1).join('')))?.[0] ?? ''
    return !isLetter(chars[start - 1]) && (ending === '' || Boolean(ENDINGS[wanted.length]?.test(ending)))
  }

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

/** A text with a gap wherever it names a word or, of a phrase, any part but an article. */
function withGaps(word: string, text: string): string {
  const parts = (word.match(/\p{L}[\p{L}\p{M}]*/gu) ?? []).sort((a, b) => b.length - a.length)
  const telling = parts.filter(({ length }) => length > SHORT || length === parts[0]?.length)
  return [...new Set([word, ...telling])].reduce((rest, secret) => hide(secret, rest), text)
}

/** A word whose hint does not name it. */
export const withWordHidden = (entry: Word): Word =>
  entry.hint ? { ...entry, hint: withGaps(entry.word, entry.hint) } : entry

/** A word whose picture's description does not name it. A browser shows that text when the picture does not load. */
export function withSafeDescription(entry: Word): Word {
  const { alt, ...clue } = entry.clue ?? {}
  if (!alt) return entry
  const hidden = withGaps(entry.word, alt)
  return { ...entry, clue: hidden === alt || /\p{L}/u.test(hidden) ? { ...entry.clue, alt: hidden } : clue }
}
