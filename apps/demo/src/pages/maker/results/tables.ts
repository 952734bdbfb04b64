import { fieldsOf, listOf } from '../../../storage/store.js'

/** The results that a class handed in for one game. They outlast any later change to the list. */
export interface ResultTable {
  /** The code of the game's link. */
  game: string
  /** The codes of the results' links, in the order that they were added. */
  results: string[]
}

/** The tables in stored data. */
export const readTables = (data: unknown): ResultTable[] =>
  listOf(data)
    .map(fieldsOf)
    .flatMap(({ game, results }) =>
      typeof game === 'string' ? { game, results: listOf(results).filter((code) => typeof code === 'string') } : [],
    )
