import { mostGiveAway } from '../5-doubt/giveaway.js'
import { caseOf, hasLetter, share } from '../evidence.js'
import { notice } from '../notices.js'
import type { Notice } from '../types.js'
import { type NameKind, isKind } from '../vocabulary/recognise.js'
import type { Profile } from './profile.js'

/** The column of words, the categories if they stand before it, and the warning if either is in doubt. */
export interface WordsGuess {
  words?: Profile
  categories?: Profile
  doubt?: Notice
}

/** The warning that names the column which the words were taken from. */
export const doubtAbout = (column?: Profile): Notice =>
  notice('guessed-columns', { column: (column?.index ?? 0) + 1, sample: column?.cells[0] ?? '' })

/** The first column of the first of these kinds that has something to read in it. */
const named = (columns: Profile[], ...kinds: NameKind[]) =>
  kinds
    .flatMap((kind) => columns.filter((column) => column.kind === kind))
    .find((column) => column.cells.some(hasLetter) || column.isEmoji)

/** The column named for the words, else the first with text, unless that holds their categories or their clues. */
export function guessWords(columns: Profile[]): WordsGuess {
  const plainly = named(columns, 'word') ?? columns.find(({ kind, fill }) => kind === 'word' && fill === 0)
  if (plainly) return { words: plainly }

  const texts = columns.filter(({ isText, fill }) => isText && fill > 0.3)
  const first =
    named(columns, 'answer', 'name') ??
    texts.find(({ kind }) => !kind || kind === 'language') ??
    texts[0] ??
    columns.find(({ cells }) => cells.some(hasLetter))
  const others = texts.filter((column) => column !== first && !isKind(column.kind, 'other', 'category'))
  const [next] = others
  if (!first || !next) return { words: first }

  if (!first.kind && !next.kind && areCategories(first, next)) {
    return { words: next, categories: first, doubt: notice('category-first', { sample: first.cells[0] ?? '' }) }
  }
  const short = others.find(({ length, variety }) => length <= 2 && variety > 0.7)
  if (short && areClues(first, short)) return { words: short, doubt: doubtAbout(short) }
  // "Kitchen: fork, spoon, plate" and "Big: large, huge, vast" look alike.
  const areLists =
    !first.kind && share(next.cells, (cell) => /^(?:[^\s,]+(?: [^\s,]+)?, ?){2,}[^\s,]+$/.test(cell)) > 0.7
  return { words: first, doubt: areLists ? doubtAbout(first) : undefined }
}

function areCategories(column: Profile, next: Profile): boolean {
  if (next.isTopics) return false
  if (column.isTopics) return next.length < 3 || column.variety < 1
  // One repeat alone is more likely a slip, and "sie" and "Sie" are two words.
  const repeats = column.cells.length - new Set(column.cells).size
  const standsOut = caseOf(column.cells[0] ?? '') !== caseOf(next.cells[0] ?? '')
  return repeats > (standsOut ? 0 : 1) && column.variety < 0.7 && next.variety > column.variety + 0.25
}

// An idiom has three or four words, and no full stop.
function areClues(column: Profile, short: Profile): boolean {
  const areSentences = column.kind === 'answer' || share(column.cells, (cell) => /[.?]$|__/.test(cell)) > 0.5
  return column.length >= Math.max(areSentences ? 3 : 4.5, short.length * 2.5)
}

/** The column named for the categories, else one of short values that repeat. */
export function guessCategories(columns: Profile[], needsHint: boolean, hasSections: boolean): Profile | undefined {
  const plainly = columns.find(({ kind, fill }) => kind === 'category' && fill > 0)
  if (plainly || hasSections) return plainly
  return columns.find((column) => {
    const { kind, isText, fill, length, cells, variety, isTopics } = column
    if (kind || !isText || fill < 0.6 || length >= 3) return false
    // A lone column beside the words is their hint, unless it is plainly a few topics over and over.
    const isLone = needsHint && !guessHints(columns.filter((other) => other !== column))
    return isLone ? isTopics && cells.length > 5 && variety < 0.4 : isTopics || variety < 0.7
  })
}

/** The column named for the hints, else the first with text or pictures that does not give the words away. */
export function guessHints(columns: Profile[], words?: Profile): Profile | undefined {
  const isSafe = ({ inRows }: Profile) =>
    !mostGiveAway(inRows.slice(0, 100).map((hint, row) => ({ word: words?.inRows[row] ?? '', hint })))
  const plainly = ['hint', 'meaning'].flatMap((kind) => columns.filter((column) => column.kind === kind && column.fill))
  const fit = columns.filter(({ kind, isText, isEmoji }) => (isText || isEmoji) && !isKind(kind, 'other', 'category'))
  const ranked = [...plainly, ...fit.filter(({ variety }) => variety > 0.5), ...fit]
  const withGaps = columns.filter(({ cells }) => share(cells, (cell) => /__|\.{3}|…/.test(cell)) > 0.5)
  return [...ranked, ...withGaps].find(isSafe) ?? ranked[0]
}
