import type { Roles, Table } from '../table.js'
import type { ColumnChoice, ColumnRole, Notice, ReadOptions } from '../types.js'
import { type Extent, findColumn } from './columns.js'
import { holdsNotes } from './extras.js'
import { type WordsGuess, doubtAbout, guessCategories, guessHints, guessWords } from './guess-roles.js'
import { type Profile, profileColumns } from './profile.js'

/** What a column can be used for. */
export const ROLES: ColumnRole[] = ['word', 'hint', 'category']

/** Which column is which, and the warning if the words' column is in doubt. */
export interface Assignment {
  roles: Roles
  words?: Profile
  hints?: Profile
  /** The columns that have no role. */
  unused: Profile[]
  doubt?: Notice
}

/** Gives each role its column: the one asked for, else the one that the format settles, else a guess. */
export function assignRoles(table: Table, extent: Extent, options: ReadOptions): Assignment {
  const find = (choice?: ColumnChoice) => (choice == null ? undefined : findColumn(choice, table, extent))
  const roles = {
    word: find(options.wordColumn),
    hint: find(options.hintColumn),
    category: find(options.categoryColumn),
  }
  const isFree = (column?: number) => !Object.values(roles).includes(column)
  const profiles = profileColumns(table, extent.width).filter(({ index }) => !table.reserved?.includes(index))
  const unused = () => profiles.filter(({ index }) => isFree(index))
  // A header that names another use for a column overrules the look of its cells.
  const extras = profiles.filter(
    (column) =>
      (!column.kind || column.kind === 'other') &&
      holdsNotes(column) &&
      column !== profiles.find(({ isText }) => isText),
  )
  const free = () => unused().filter((column) => !extras.includes(column))
  const settled = (role: keyof Roles) => unused().find(({ index }) => index === table.roles?.[role])

  let guess: WordsGuess = {}
  if (roles.word === undefined) {
    guess = settled('word')
      ? { words: settled('word') }
      : guessWords(free().some(({ isText }) => isText) ? free() : unused())
    roles.word = guess.words?.index ?? 0
  }
  const needsHint = options.hintColumn === undefined
  if (options.categoryColumn === undefined) {
    const { groupColumn } = extent
    const column =
      guess.categories ??
      settled('category') ??
      guessCategories(table.roles ? [] : free(), needsHint, groupColumn !== undefined)
    roles.category = column?.index ?? (isFree(groupColumn) ? groupColumn : undefined)
  }
  const profileOf = (role: ColumnRole) => profiles.find(({ index }) => index === roles[role])
  if (needsHint) {
    // In a typed list, a hint after a dash or a colon is one however few words have any.
    const leastFill = table.names?.length || /^[\t,;|]$/.test(table.separator ?? '') ? 0.2 : 0
    const others = free().filter((column) => column !== guess.categories)
    roles.hint = (settled('hint') ?? guessHints(others, profileOf('word'), leastFill))?.index
  }

  // Without a header, a third column of text makes it unclear which two were meant.
  const hasRival = free().some(({ isText, fill, variety }) => isText && fill > 0.5 && variety > 0.5)
  const doubt =
    guess.doubt ?? (!table.names && guess.words && needsHint && hasRival ? doubtAbout(guess.words) : undefined)
  return { roles, words: profileOf('word'), hints: profileOf('hint'), unused: unused(), doubt }
}
