import { alphabetFor } from '../../alphabets/guess/alphabet-for.js'
import { isLetter } from '../../rules/letters.js'
import { checkWord, isTooLong, normalizeWord } from '../../rules/word.js'
import type { Word } from '../../types.js'
import { joinNotes, splitAnnotation } from '../annotations.js'
import { SAMPLE_SIZE } from '../evidence.js'
import { notice, refusal } from '../notices.js'
import { type Entry, type Report, excerpt, skip } from '../table.js'
import type { Notice, Origin, ReadOptions } from '../types.js'

/** The words of a list, and the line that each is on. */
export type Collected = { words: Word[]; lines: number[]; origins?: Origin[] }

/** Longer text is not searched for annotations, since it cannot be a word. */
const MAX_ANNOTATED = 1000

/** Converts entries to words. Entries that cannot be played go to `skipped`, with the reason. */
export function collect(entries: () => Iterable<Entry>, options: ReadOptions, report: Report): Collected {
  const words: Word[] = []
  const lines: number[] = []
  const origins: Origin[] | undefined = options.origins ? [] : undefined
  const lang = languageOf(entries())
  const firstLines = new Map<string, number>()

  function repeatOf(entry: Word, line: number): Notice | undefined {
    const key = normalizeWord(entry, lang)
    const firstLine = firstLines.get(key)
    if (firstLine !== undefined) return notice('repeated-word', { word: entry.word, firstLine })
    firstLines.set(key, line)
    return undefined
  }

  for (const entry of entries()) {
    const word = wordOf(entry, options)
    const fault = faultOf(word.word) ?? (options.repeats ? undefined : repeatOf(word, entry.line))
    if (fault) skip(report, entry, fault)
    else {
      words.push(word)
      lines.push(entry.line)
      origins?.push({ line: entry.line, text: excerpt(entry.text.trim()), cells: entry.cells ?? [] })
    }
  }
  if (words.length === 0) throw refusal('empty-list')
  return { words, lines, origins }
}

function languageOf(entries: Iterable<Entry>): string {
  const different = new Set<string>()
  for (const { word } of entries) if (different.add(word).size === SAMPLE_SIZE) break
  return alphabetFor([...different]).lang
}

function wordOf(entry: Entry, { annotations = true }: ReadOptions): Word {
  const written = tidyWord(entry.word)
  const split = annotations && written.length < MAX_ANNOTATED ? splitAnnotation(written) : undefined
  const word: Word = { word: split?.annotation ? tidyWord(split.word) : written }
  const hint = tidy(entry.hint)
  const category = tidy(entry.category)
  const annotation = joinNotes([split?.annotation, tidy(entry.annotation)])
  if (hint) word.hint = hint
  if (category) word.category = category
  if (annotation) word.annotation = annotation
  if (entry.clue) word.clue = entry.clue
  return word
}

function faultOf(word: string): Notice | undefined {
  if (word === '') return notice('missing-word')
  if (isTooLong(word)) return notice('word-too-long', { max: Number(checkWord(word)?.params.max) })
  return isLetter(word) || [...word].some(isLetter) ? undefined : notice('no-letters', { word })
}

// Fast path: most cells have only ASCII and precomposed Latin, Greek, Cyrillic or Hebrew letters.
const UNTIDY = /[^ -~À-ɏΈ-ώЀ-џ\u05d0-\u05ea’]|^ | $| {2}/

// Copied text often has soft hyphens, zero-width spaces and direction marks. Each would show as a blank to guess.
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]|(?!\s)\p{Cc}/gu

const WRAPPED = /^(?:'([^']+)'|“([^“”]+)”|\*\*([^*]+)\*\*|`([^`]+)`|="([^"]+)")$/

/** Matches spreadsheet errors such as `#N/A`. */
const ERROR_VALUE = /^\s*(#(\p{Lu}\/\p{Lu}|NV|[¡¿]?[\p{Lu}/0]{3,8}[!?])|Err:\d{3})\s*$/u

/** Cleans a cell: one line, no invisible characters, single spaces, NFC. */
function tidy(cell = ''): string {
  if (ERROR_VALUE.test(cell)) return ''
  if (cell === '' || !UNTIDY.test(cell)) return cell
  // Break up long runs of combining marks, because `normalize()` takes quadratic time on them.
  return cell
    .replace(INVISIBLE, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(\p{M}{30})\p{M}{1,1000}/gu, '$1\u034f')
    .normalize()
}

/** Cleans a word, and also removes the quotes or Markdown around it. */
function tidyWord(cell: string): string {
  const word = tidy(cell)
  return WRAPPED.exec(word)?.slice(1).find(Boolean)?.trim() ?? word
}
