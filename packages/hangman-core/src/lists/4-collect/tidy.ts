// Most cells have only ASCII and ready-made Latin, Greek, Cyrillic or Hebrew letters, and need nothing done.
const UNTIDY = /[^ -~À-ɏΈ-ώЀ-џ\u05d0-\u05ea’]|^ | $| {2}/

// Soft hyphens, zero-width spaces and direction marks come along when text is copied, and would each take a slot.
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]|(?!\s)\p{Cc}/gu

const WRAPPED = /^(?:'([^']+)'|“([^“”]+)”|\*\*([^*]+)\*\*|`([^`]+)`|="([^"]+)")$/

/** What a spreadsheet leaves where a formula failed. */
const ERROR_VALUE = /^\s*(#(\p{Lu}\/\p{Lu}|NV|[¡¿]?[\p{Lu}/0]{3,8}[!?])|Err:\d{3})\s*$/u

/** A cell as one line of visible text, with single spaces and composed accents. */
export function tidy(cell = ''): string {
  if (ERROR_VALUE.test(cell)) return ''
  if (cell === '' || !UNTIDY.test(cell)) return cell
  // Normalising sorts each run of accents, which takes quadratic time on an endless one.
  return cell
    .replace(INVISIBLE, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(\p{M}{30})\p{M}{1,1000}/gu, '$1\u034f')
    .normalize()
}

/** The same for a word, which also loses the quotes or Markdown around it. */
export function tidyWord(cell: string): string {
  const word = tidy(cell)
  return WRAPPED.exec(word)?.slice(1).find(Boolean)?.trim() ?? word
}
