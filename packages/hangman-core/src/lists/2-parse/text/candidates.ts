import { MASK } from '../../annotations.js'

/** A string or pattern that splits a line into cells. */
export interface Separator {
  /** The text that a warning shows for it. */
  text: string
  pattern: RegExp
  /** Whether CSV rules apply: any number of cells, and quotes around a cell that contains the separator. */
  isCsv?: boolean
  /** Whether it also occurs inside ordinary phrases. A weak separator counts only if nearly every line has it. */
  isWeak?: boolean
}

/** Makes a separator that matches this exact text. */
export const separatorOf = (text: string): Separator => ({
  text,
  pattern: new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')),
  isCsv: /^[\t,;|、，،]$/.test(text),
})

/** Keeps lines whole. */
export const NONE = separatorOf('\n')

/** A hyphen with no space on either side. */
export const HYPHEN: Separator = { ...separatorOf('-'), isWeak: true }

/** The commas of Latin, Japanese, Chinese and Arabic script. */
export const COMMAS = [',', '、', '，', '،']

/** The opening bracket of `gato (cat)`. Unlike the other separators, it is matched before annotations are masked. */
export const BRACKET: Separator = { text: '(', pattern: / ?\((?=[^()]*\)\s*$)/, isWeak: true }

/** The common separators. They are considered even if only some lines have them. */
export const USUAL: Separator[] = [
  ...['\t', '|', ';'].map(separatorOf),
  { text: ',', pattern: /(?<!\d),|,(?!\d{3}\b)/, isCsv: true },
  { text: ':', pattern: /(?<!\d):(?!\/\/)|:(?!\d|\/\/)/ },
  // A word processor turns some of the dashes into longer ones as they are typed.
  { text: ' - ', pattern: /\s[-–—]\s|(?<!-)-\s(?!(?:und|oder|and|or|en|och) )|\s-(?!-)|[–—](?!\d)/ },
  { text: ' = ', pattern: /\s=\s/ },
]

/** Matches several separators, for a list that uses different ones on different lines. */
export const MIXED: Separator = { text: ' - ', pattern: /\t|[=-]>|\s[-–—]\s|-\s|\s-|[–—=]|:(?!\d|\/\/)/, isWeak: true }

const LATIN = String.raw`\p{sc=Latin}`
const OTHER_SCRIPT = String.raw`(?![\p{sc=Latin}\p{sc=Common}])\p{L}`
const GAP = `[ ${MASK}.!?ー\\p{M}]{0,60}`
const SCRIPT_CHANGE = new RegExp(
  `(?<=${LATIN}${GAP}) ?(?=${OTHER_SCRIPT})|(?<=${OTHER_SCRIPT}${GAP}) ?(?=${LATIN})`,
  'u',
)

/** The particles that end a phrasal verb, as in `take (sth) off`. They are not hints. */
const PARTICLES = 'up|down|on|off|in|out|away|back|over|apart|around|along|through|for|to|with|about|of|from'

const WEAK: Separator[] = [
  { text: '...', pattern: /\.{3,200}|…{1,200}/ },
  { text: '  ', pattern: /(?<=\S) {2,200}(?=\S)/ },
  { text: ' ', pattern: new RegExp(`(?<=\\p{L}.{0,200}${MASK}) (?=\\p{L})(?!(?:${PARTICLES})\\s*$)`, 'u') },
  { text: ' ', pattern: SCRIPT_CHANGE },
  { text: ' ', pattern: / (?=\d[\d.]*\s*$)|(?<=^\p{ExtPict}\S{0,10}) | (?=\p{ExtPict}\S{0,10}$)/u },
].map((separator) => ({ ...separator, isWeak: true }))

const SYMBOLS =
  /(?<=[^\s\p{P}\p{S}][\s.)!?]{0,3})(?:(?![,;'’"“”„«»()[\].…¿¡!?])[\p{P}\p{Sm}\p{Sc}^➜➔]){1,10}(?=\s*\S)/gu

/** Lists the separators to try: the common ones, and any run of symbols in the first lines. */
export function candidatesFor(lines: string[]): Separator[] {
  const runs = new Set(lines.slice(0, 10).flatMap((line) => line.match(SYMBOLS)?.slice(0, 3) ?? []))
  const unusual = [...runs].filter((run) => !/^([-–—:]|\|+|:\/\/)$/.test(run))
  const found = unusual.map((run) => ({ ...separatorOf(run), isWeak: /^([/_&+%@]|\*\*)$/.test(run) }))
  // The longer of two that match at the same place wins: "::" over ":".
  return [...found.sort((a, b) => b.text.length - a.text.length), ...USUAL, ...WEAK, HYPHEN]
}
