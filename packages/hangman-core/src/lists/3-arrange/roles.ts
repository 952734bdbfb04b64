import type { Report, Roles, Table } from '../table.js'
import type { ColumnChoice, ReadOptions } from '../types.js'
import { type Extent, findColumn } from './columns.js'
import { type WordsGuess, doubtAbout, guessCategories, guessHints, guessWords } from './guess-roles.js'
import { profileColumns } from './profile.js'

/** Gives each role its column: the one asked for, else the one that the format settles, else a guess. */
export function assignRoles(table: Table, extent: Extent, options: ReadOptions, report: Report): Roles {
  const find = (choice?: ColumnChoice) => (choice == null ? undefined : findColumn(choice, table, extent))
  const roles = {
    word: find(options.wordColumn),
    hint: find(options.hintColumn),
    category: find(options.categoryColumn),
  }
  const isFree = (column?: number) => !Object.values(roles).includes(column)
  const profiles = profileColumns(table, extent.width).filter(({ index }) => !table.reserved?.includes(index))
  const free = () => profiles.filter(({ index }) => isFree(index))
  const settled = (role: keyof Roles) => free().find(({ index }) => index === table.roles?.[role])

  let guess: WordsGuess = {}
  if (roles.word === undefined) {
    guess = settled('word') ? { words: settled('word') } : guessWords(free())
    roles.word = guess.words?.index ?? 0
  }
  const needsHint = options.hintColumn === undefined
  if (options.categoryColumn === undefined) {
    const { groupColumn } = extent
    const column = guess.categories ?? guessCategories(table.roles ? [] : free(), needsHint, groupColumn !== undefined)
    roles.category = column?.index ?? (isFree(groupColumn) ? groupColumn : undefined)
  }
  if (needsHint) {
    roles.hint = (settled('hint') ?? guessHints(free().filter((column) => column !== guess.categories)))?.index
  }

  // Without a header, a third column of text makes it unclear which two were meant.
  const hasRival = free().some(({ isText, fill, variety }) => isText && fill > 0.5 && variety > 0.5)
  const doubt = guess.doubt ?? (!table.names && guess.words && needsHint && hasRival && doubtAbout(guess.words))
  if (doubt) report.warnings.push(doubt)
  return roles
}
