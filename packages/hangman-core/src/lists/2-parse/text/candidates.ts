import { MASK } from '../../annotations.js'

/** What lines are split at. */
export interface Separator {
  /** How it is named in a notice. */
  text: string
  pattern: RegExp
  /** Whether it follows the rules of CSV: any number of cells, and quotes around those that contain it. */
  isCsv?: boolean
  /** Whether words and phrases often have it too, so that it counts only if nearly every line does. */
  isFaint?: boolean
}

/** The separator that is exactly this text. */
export const separatorOf = (text: string): Separator => ({
  text,
  pattern: new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')),
  isCsv: /^[\t,;|、，،]$/.test(text),
})

/** Keeps lines whole. */
export const NONE = separatorOf('\n')

/** A hyphen with no space on either side. */
export const HYPHEN: Separator = { ...separatorOf('-'), isFaint: true }

/** The commas of Latin, Japanese, Chinese and Arabic script. */
export const COMMAS = [',', '、', '，', '،']

/** The opening bracket of `gato (cat)`. It is looked for in the line as written, where the others see annotations masked. */
export const BRACKET: Separator = { text: '(', pattern: / ?\((?=[^()]*\)\s*$)/, isFaint: true }

/** The separators that need not be on every line to be noticed. */
export const USUAL: Separator[] = [
  ...['\t', '|', ';'].map(separatorOf),
  { text: ',', pattern: /(?<!\d),|,(?!\d{3}\b)/, isCsv: true },
  { text: ':', pattern: /(?<!\d):(?!\/\/)|:(?!\d|\/\/)/ },
  // A word processor turns some of the dashes into longer ones as they are typed.
  { text: ' - ', pattern: /\s[-–—]\s|(?<!-)-\s(?!(?:und|oder|and|or|en|och) )|\s-(?!-)|[–—](?!\d)/ },
  { text: ' = ', pattern: /\s=\s/ },
]

/** A list that was typed over weeks, or put together from several, has now one mark and now another. */
export const MIXED: Separator = { text: ' - ', pattern: /\t|\s[-–—]\s|-\s|\s-|[–—=]|:(?!\d|\/\/)/, isFaint: true }

const LATIN = String.raw`\p{sc=Latin}`
const OTHER_SCRIPT = String.raw`(?![\p{sc=Latin}\p{sc=Common}])\p{L}`
const GAP = `[ ${MASK}.!?ー\\p{M}]{0,60}`
const SCRIPT_CHANGE = new RegExp(
  `(?<=${LATIN}${GAP}) ?(?=${OTHER_SCRIPT})|(?<=${OTHER_SCRIPT}${GAP}) ?(?=${LATIN})`,
  'u',
)

/** What ends a phrasal verb, as in `take (sth) off`, and so is no hint. */
const PARTICLES = 'up|down|on|off|in|out|away|back|over|apart|around|along|through|for|to|with|about|of|from'

const FAINT: Separator[] = [
  { text: '...', pattern: /\.{3,200}|…{1,200}/ },
  { text: '  ', pattern: /(?<=\S) {2,200}(?=\S)/ },
  { text: ' ', pattern: new RegExp(`(?<=\\p{L}.{0,200}${MASK}) (?=\\p{L})(?!(?:${PARTICLES})\\s*$)`, 'u') },
  { text: ' ', pattern: SCRIPT_CHANGE },
  { text: ' ', pattern: / (?=\d[\d.]*\s*$)|(?<=^\p{ExtPict}\S{0,10}) | (?=\p{ExtPict}\S{0,10}$)/u },
].map((separator) => ({ ...separator, isFaint: true }))

const SYMBOLS =
  /(?<=[^\s\p{P}\p{S}][\s.)!?]{0,3})(?:(?![,;'’"“”„«»()[\].…¿¡!?])[\p{P}\p{Sm}\p{Sc}^➜➔]){1,10}(?=\s*\S)/gu

/** The separators to try on some lines: the usual ones, and any run of symbols that the first lines have. */
export function candidatesFor(lines: string[]): Separator[] {
  const runs = new Set(lines.slice(0, 10).flatMap((line) => line.match(SYMBOLS)?.slice(0, 3) ?? []))
  const found = [...runs]
    .filter((run) => !/^([-–—:]|\|+|:\/\/)$/.test(run))
    .map((run) => ({ ...separatorOf(run), isFaint: /^([/_&+%@]|\*\*)$/.test(run) }))
  // The longer of two that match at the same place wins: "::" over ":".
  return [...found.sort((a, b) => b.text.length - a.text.length), ...USUAL, ...FAINT, HYPHEN]
}
