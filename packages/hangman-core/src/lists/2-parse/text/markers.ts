import { share } from '../../evidence.js'
import { MAX_TITLES, type Source } from '../../table.js'
import { entryLines } from './lines.js'

const BULLET = String.raw`[-*+–—>]\s+(?:\[[ xX]\] )?|[•·◦▪▫■□●○◆◇★☆►▶‣⁃☐☑✓✔➢➤→・※§\uf0a7\uf0b7\uf0d8\uf0fc]\ufe0f?\s*|o(?:\t| {2,})|_{2,20} +`
const NUMBER = String.raw`[(（]?\p{Nd}{1,7}(?:\.\d{1,2}(?=\.?\s+\p{L})\.?|\.?[)）]|\.-?(?!\d)|[、．]| ?[-–:] )\s*|(?:#|№ ?|N[or]\. ?)\d{1,7}[.):]?\s+|[①-⑳]\s*|\d\ufe0f?\u20e3\s*`
const LETTER = String.raw`(?:\(?(?:\p{Ll}|[ivx]{2,5})\)|\[(?:\d+|[ xX])\])\s+`

/** A bullet, a tick box, or a number or letter with its punctuation. */
const MARKER = new RegExp(String.raw`^\s{0,20}(?:${BULLET}|${NUMBER}|${LETTER})`, 'u')

/** A letter or Roman numeral that may be a list marker, or the start of a word such as `E. coli`. */
const INITIAL = /^\s{0,20}\(?(\p{L}|[ivx]{2,5}|[IVX]{2,5})[.)]\s+(?=\S)/u

/** A bullet or number that may be a list marker, or the start of a word such as `-ing` or `101 Dalmatians`. */
const BARE_MARKER = /^\s{0,20}(?:[-*](?=\p{L})|\d{1,7} +(?=\S))/u

/** A symbol or a prompt, such as `Translate:`. */
const SYMBOL = /^\s{0,20}(?:[\p{S}\p{Co}]\ufe0f?|\p{L}[\p{L} ]{0,40}:(?=.*[\t@;|=]|.* [-–—] )) +(?=\S)/u

/** Whether a line starts with any kind of bullet, number or letter. */
export const isMarked = (line: string): boolean => MARKER.test(line) || INITIAL.test(line)

/** Removes bullets, numbers and letters if enough lines start with them. */
export function withoutMarkers(lines: string[]): string[] {
  const entries = entryLines(lines)
  const isHeaded = entries.slice(0, MAX_TITLES).some((line) => /^\s*(#|n[or°º]?\.?|№)\t/i.test(line))
  const kinds = isLettered(entries) ? [INITIAL] : []
  const hasNumberedPart = /^1[.)] .*\n2[.)] .*\n3[.)] /m.test(entries.join('\n'))
  if (!isHeaded && (hasNumberedPart || share(entries, (line) => MARKER.test(line)) > 0.3)) kinds.push(MARKER)
  if (hasOwnBullet(entries)) kinds.push(SYMBOL)
  if (kinds.length === 0 && hasBareMarkers(entries)) kinds.push(BARE_MARKER)
  if (kinds.length === 0) return lines
  // An outline has one kind of marker for its headings, and another for the words.
  if (kinds.includes(INITIAL)) kinds.push(MARKER)
  return lines.map((line) => line.replace(kinds.find((kind) => kind.test(line)) ?? MARKER, ''))
}

function isLettered(entries: string[]): boolean {
  const letters = entries.flatMap((line) => INITIAL.exec(line)?.[1]?.toLowerCase() ?? [])
  const follows = (letter: string, at: number) =>
    letter.length > 1 || letter.charCodeAt(0) - 1 === letters[at - 1]?.charCodeAt(0)
  return letters.length > entries.length * 0.3 && share(letters, follows) >= 0.4
}

/** The same symbol before most lines is a bullet. Different symbols are pictures of the words. */
function hasOwnBullet(entries: string[]): boolean {
  const symbols = entries.flatMap((line) => SYMBOL.exec(line)?.[0].trim() ?? [])
  return symbols.length > Math.max(1, entries.length / 2) && new Set(symbols).size === 1
}

function hasBareMarkers(entries: string[]): boolean {
  const numbers = entries.map((line) => Number.parseInt(line))
  const isCounting =
    numbers.every(Number.isNaN) || share(numbers, (number, at) => number - 1 === numbers[at - 1]) >= 0.5
  return isCounting && share(entries, (line) => BARE_MARKER.test(line)) > 0.7
}

const BEFORE_NUMBER = /(?<=\S)[,;]?\s{1,100}(?=\d{1,4}[.)]\s{0,20}[\p{L}(¿¡])/u

const isNumbered = (line: string) => /^\s*\d{1,4}[.)]/.test(line)
const itemsOf = (line: string) => (isNumbered(line) ? line.split(BEFORE_NUMBER) : [line])

/** Splits lines with several numbered items, such as `1. apple  4. fig`, and sorts the items by number. */
export function unfoldNumbered(lines: string[]): Source[] | undefined {
  const numbered = entryLines(lines).filter(isNumbered).map(itemsOf)
  const numbers = new Set(numbered.flat().map((item) => Number.parseInt(item)))
  const isCounted = share([...numbers], (number) => numbers.has(number + 1) || numbers.has(number - 1)) > 0.8
  if (!isCounted || share(numbered, (items) => items.length > 1) < 0.5) return undefined

  // Each run of numbered lines may count from 1 again.
  const runs: Source[][] = []
  lines.forEach((written, index) => {
    if (!isNumbered(written) || !isNumbered(lines[index - 1] ?? '')) runs.push([])
    for (const text of itemsOf(written)) runs.at(-1)?.push({ line: index + 1, text })
  })
  return runs.flatMap((run) => run.sort((a, b) => Number.parseInt(a.text) - Number.parseInt(b.text)))
}
