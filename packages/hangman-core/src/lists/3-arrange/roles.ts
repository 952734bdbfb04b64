import { mostGiveAway } from '../5-doubt/giveaway.js'
import { caseOf, hasLetter, share } from '../evidence.js'
import { notice } from '../notices.js'
import type { Roles, Table } from '../table.js'
import type { ColumnChoice, ColumnRole, Notice, ReadOptions } from '../types.js'
import { type NameKind, isCollection, isKind, isTitle, strictKindOf } from '../vocabulary/recognise.js'
import { type Extent, findColumn } from './columns.js'
import { holdsNotes } from './extras.js'
import { type Assignment, type Profile, isAddress, profileColumns } from './profile.js'

export const ROLES: ColumnRole[] = ['word', 'hint', 'category']

/** Picks a column for each role: from the options, else from the file format, else by guessing. */
export function assignRoles(table: Table, extent: Extent, options: ReadOptions): Assignment {
  const find = (choice?: ColumnChoice) => (choice == null ? undefined : findColumn(choice, table, extent))
  const { wordColumn, hintColumn, categoryColumn } = options
  const { groupColumn } = extent
  const roles = { word: find(wordColumn), hint: find(hintColumn), category: find(categoryColumn) }
  const isFree = (column?: number) => !Object.values(roles).includes(column)
  const profiles = profileColumns(table, extent.width).filter(({ index }) => !table.reserved?.includes(index))
  const unused = () => profiles.filter(({ index }) => isFree(index))
  // Trust a column's name over its cells: a column named "hint" is never treated as notes.
  const notes = profiles.filter((column) => isKind(column.kind ?? 'other', 'other') && holdsNotes(column))
  const firstText = profiles.find(({ isText, variety }) => isText && variety > 0.7)
  const free = () => unused().filter((column) => column === firstText || !notes.includes(column))
  const settled = (role: keyof Roles) => unused().find(({ index }) => index === table.roles?.[role])

  const candidates = free().some(({ isText }) => isText) ? free() : unused()
  const isSettled = roles.word !== undefined || settled('word') !== undefined
  const guess: WordsGuess = isSettled ? {} : guessWords(candidates)
  roles.word ??= (settled('word') ?? guess.words)?.index ?? 0
  const needsHint = hintColumn === undefined
  if (categoryColumn === undefined) {
    const guessed = table.roles ? settled('category') : guessCategories(free(), needsHint, groupColumn !== undefined)
    roles.category = (guess.categories ?? guessed)?.index ?? (isFree(groupColumn) ? groupColumn : undefined)
  }
  const profileOf = (role: ColumnRole) => profiles.find(({ index }) => index === roles[role])
  if (needsHint) {
    // In a typed list, the text after a dash or colon is a hint even if few lines have one.
    const leastFill = table.names?.length || /^[\t,;|]$/.test(table.separator ?? '') ? 0.2 : 0
    const others = free().filter((column) => column !== guess.categories)
    roles.hint = (settled('hint') ?? guessHints(others, profileOf('word'), leastFill))?.index
  }

  // Without a header, a third column of text makes it unclear which two were meant.
  const hasRival = free().some(({ isText, fill, variety }) => isText && fill > 0.5 && variety > 0.5)
  const isUnclear = !table.names && !isSettled && needsHint && hasRival
  const doubt = guess.doubt ?? (isUnclear ? doubtAbout(guess.words) : undefined)
  return { roles, words: profileOf('word'), hints: profileOf('hint'), unused: unused(), doubt }
}

/** The word column, the category column if it comes first, and a warning if either is uncertain. */
type WordsGuess = { words?: Profile; categories?: Profile; doubt?: Notice }

const doubtAbout = (column?: Profile): Notice =>
  notice('guessed-columns', { column: (column?.index ?? 0) + 1, sample: column?.cells[0] ?? '' })

/** Picks the column named for the words. Otherwise picks the first text column, unless it holds categories or clues. */
function guessWords(columns: Profile[]): WordsGuess {
  const named = (kind: NameKind) => columns.find((column) => column.kind === kind && column.cells.some(hasLetter))
  const plainly = named('word') ?? columns.find(({ kind, fill }) => kind === 'word' && fill === 0)
  if (plainly) return { words: plainly }

  const texts = columns.filter(({ isText, fill }) => isText && fill > 0.3)
  const languages = texts.filter(({ kind }) => kind === 'language')
  const unnamed = languages.length > 1 ? languages[0] : texts.find(({ kind }) => !kind || kind === 'language')
  const lettered = columns.find(({ cells }) => cells.some(hasLetter))
  const first = named('answer') ?? named('name') ?? unnamed ?? texts[0] ?? lettered
  const others = texts.filter((column) => column !== first && !isKind(column.kind, 'other', 'category'))
  const [next] = others
  if (!first || !next) return { words: first }

  if (!first.kind && areCategories(first, next)) {
    if (isConstant(first) && !first.isTopics) return { words: next, doubt: doubtAbout(next) }
    return { words: next, categories: first, doubt: notice('category-first', { sample: first.cells[0] ?? '' }) }
  }
  const short = others.find(({ length, variety }) => length <= 2 && variety > 0.7)
  if (short && areClues(first, short)) return { words: short, doubt: doubtAbout(short) }
  // "Kitchen: fork, spoon, plate" and "Big: large, huge, vast" look alike.
  const areLists = share(next.cells, (cell) => /^(?:[^\s,]+(?: [^\s,]+)?, ?){2,}[^\s,]+$/.test(cell)) > 0.7
  return { words: first, doubt: areLists && !first.kind ? doubtAbout(first) : undefined }
}

const isConstant = ({ cells }: Profile) => new Set(cells).size === 1

function areCategories(column: Profile, next: Profile): boolean {
  if (next.isTopics) return false
  if (column.isTopics) return next.length < 3 || column.variety < 1
  // A single repeat is probably a mistake. Case matters here: "sie" and "Sie" are two words.
  const repeats = column.cells.length - new Set(column.cells).size
  const standsOut = caseOf(column.cells[0] ?? '') !== caseOf(next.cells[0] ?? '')
  return repeats > (standsOut ? 0 : 1) && column.variety < 0.7 && next.variety > column.variety + 0.25
}

// Require longer cells if they have no full stop, because idioms of three or four words are not clues.
function areClues(column: Profile, short: Profile): boolean {
  const areSentences = column.kind === 'answer' || share(column.cells, (cell) => /[.?]$|__/.test(cell)) > 0.5
  return column.length >= Math.max(areSentences ? 3 : 4.5, short.length * 2.5)
}

/** Picks the column named for categories, or one whose values look like categories. Repeated values are not enough. */
function guessCategories(columns: Profile[], needsHint: boolean, hasSections: boolean): Profile | undefined {
  // A name that is only partly known, such as "verb group", does not make categories of abbreviations.
  const isGrammar = ({ name, cells, isGender }: Profile) =>
    isGender || (!strictKindOf(name) && cells.every((cell) => /^[a-z]{1,3}\.?$/.test(cell)))
  const named = columns.filter((column) => column.kind === 'category' && column.fill > 0 && !isGrammar(column))
  if (named.length > 0 || hasSections) return named.find(({ isText }) => isText) ?? named[0]
  return columns.find((column) => {
    const { name, kind, isText, fill, length, cells, variety, isTopics, isMark } = column
    if (kind || !isText || fill < 0.6 || length >= 3 || isConstant(column)) return false
    // The only column beside the words is the hint column, unless it repeats a few values.
    if (needsHint && !isMark && !guessHints(columns.filter((other) => other !== column))) return false
    const areLabels = share(cells, (cell) => isCollection(cell) || isTitle(cell)) > 0.6
    const areRuns = cells.filter((cell, at) => cell !== cells[at - 1]).length === new Set(cells).size
    const areSections = !name && areRuns && cells.every((cell) => cell.length > 3 && caseOf(cell) !== 'lower')
    return isTopics || (variety < 0.7 && (areLabels || areSections))
  })
}

const HINT_WEIGHTS: Record<string, number> = { hint: 2.6, meaning: 2, language: 1.3 }
const isPinyin = (cell: string) => /[ǎǐǒǔǚ]/.test(cell)

/** Picks the fullest column that could hold hints and does not reveal the words. A known name adds weight. */
function guessHints(columns: Profile[], words?: Profile, leastFill = 0): Profile | undefined {
  const isSafe = ({ inRows }: Profile) =>
    !mostGiveAway(inRows.slice(0, 100).map((hint, row) => ({ word: words?.inRows[row] ?? '', hint })))
  const fits = ({ kind, cells, fill, isText, hasEmoji, isMark }: Profile) =>
    isKind(kind, 'hint', 'meaning')
      ? !cells.every(isAddress)
      : (isText || hasEmoji) && !isMark && fill > leastFill && !isKind(kind, 'other', 'category')
  const isWeak = ({ variety, cells }: Profile) => variety <= 0.5 || share(cells, isPinyin) > 0.1
  const weightOf = (column: Profile) => column.fill * (HINT_WEIGHTS[column.kind ?? ''] ?? (isWeak(column) ? 0.5 : 1))
  const fit = columns.filter(fits)
  const withGaps = columns.filter(({ cells }) => share(cells, (cell) => /__|\.{3}|…/.test(cell)) > 0.5)
  const candidates = fit.some(isSafe) ? fit.filter(isSafe) : fit
  // Prefer the leftmost column among those that are almost equally full.
  const most = Math.max(...candidates.map(weightOf))
  const fullest = candidates.find((column) => weightOf(column) > most * 0.8)
  const safe = [fullest, ...withGaps].find((column) => column && isSafe(column))
  return safe ?? fullest ?? columns.find(({ hasEmoji }) => hasEmoji)
}
