import { share } from '../evidence.js'
import type { Report, Roles, Table } from '../table.js'
import type { ColumnChoice, ReadOptions } from '../types.js'
import { type Extent, findColumn } from './columns.js'
import { holdsClues, holdsNotes } from './extras.js'
import { type WordsGuess, doubtAbout, guessCategories, guessHints, guessWords } from './guess-roles.js'
import { type Profile, profileColumns } from './profile.js'

interface Assignment {
  roles: Roles
  /** The columns that have no role. */
  unused: Profile[]
}

/** Gives each role its column: the one asked for, else the one that the format settles, else a guess. */
export function assignRoles(table: Table, extent: Extent, options: ReadOptions, report: Report): Assignment {
  const find = (choice?: ColumnChoice) => (choice == null ? undefined : findColumn(choice, table, extent))
  const roles = {
    word: find(options.wordColumn),
    hint: find(options.hintColumn),
    category: find(options.categoryColumn),
  }
  const isFree = (column?: number) => !Object.values(roles).includes(column)
  const profiles = profileColumns(table, extent.width).filter(({ index }) => !table.reserved?.includes(index))
  const unused = () => profiles.filter(({ index }) => isFree(index))
  const extras = profiles.filter((column) => isExtra(column) && column !== profiles.find(({ isText }) => isText))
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
    const column = guess.categories ?? guessCategories(table.roles ? [] : free(), needsHint, groupColumn !== undefined)
    roles.category = column?.index ?? (isFree(groupColumn) ? groupColumn : undefined)
  }
  if (needsHint) {
    const words = profiles.find(({ index }) => index === roles.word)
    const others = free().filter((column) => column !== guess.categories)
    roles.hint = (settled('hint') ?? guessHints(others, words))?.index
  }

  // Without a header, a third column of text makes it unclear which two were meant.
  const hasRival = free().some(({ isText, fill, variety }) => isText && fill > 0.5 && variety > 0.5)
  const doubt = guess.doubt ?? (!table.names && guess.words && needsHint && hasRival && doubtAbout(guess.words))
  if (doubt) report.warnings.push(doubt)
  return { roles, unused: unused() }
}

/** Whether a column goes to the clue or the annotation. A header that names another use for it overrules a note. */
function isExtra(column: Profile): boolean {
  if (holdsClues(column)) return share(column.cells, (cell) => /^https?:/i.test(cell)) > 0.5
  return (!column.kind || column.kind === 'other') && holdsNotes(column)
}
