// A table of results holds its game's link. That is the only record of how version 1 read a list.
import type { Word } from 'hangman-core'
import { readCode } from '../../../game/link/code.js'
import { rowOf, type Row } from '../lists/row.js'
import { newId, type ResultTable, type SavedList } from '../lists/saved-list.js'
import { ROLES, type Input } from '../reading/input.js'
import { roleColumnsOf, type Reading } from '../reading/reading.js'

/** The words of the game whose results were changed last. */
export function lastPlayed([table]: readonly ResultTable[]): readonly Word[] {
  const opened = table && readCode(table.game)
  return opened && 'game' in opened ? opened.game.words : []
}

/** The columns that most of a played game's texts stand in, if this reading gave its roles to others. */
export function playedColumns(played: readonly Word[], reading: Reading): Input['columns'] | undefined {
  const read = roleColumnsOf(reading.columns)
  const cells = reading.columns.map((_, column) => new Set(reading.origins?.map((origin) => origin.cells[column])))
  const found: Input['columns'] = {}
  for (const role of ROLES) {
    const texts = played.flatMap((word) => word[role] ?? [])
    const fits = (column = -1) => texts.filter((text) => cells[column]?.has(text)).length > texts.length / 2
    const column = [read[role], ...cells.keys()].find(fits)
    if (column !== undefined) found[role] = column
  }
  const isOther = ROLES.some((role) => role in found && found[role] !== read[role])
  return isOther && 'word' in found ? found : undefined
}

/** A list's rows with a played game's words in place of those in play. Those that it lacks are struck out. */
export function withPlayed({ rows, lessons }: SavedList, played: readonly Word[]): Row[] {
  const inPlay = rows.filter(({ lesson }) => lessons.length === 0 || lessons.includes(lesson))
  const left = new Set(inPlay)
  const restored = played.map((word) => {
    const row = inPlay.find((each) => left.has(each) && each.word === word.word)
    if (row) left.delete(row)
    return rowOf(row?.id ?? newId(), word, row?.lesson ?? lessons[0])
  })
  const struck = [...left].map((row) => ({ ...row, removed: true }))
  return [...restored, ...struck, ...rows.filter(({ lesson }) => lessons.length > 0 && !lessons.includes(lesson))]
}
