import { dailyWord, type Word } from 'hangman-core'
import { loadFile } from '../../browser/data-files.js'

/** A frozen list. Each row is a word, its hint and its category. */
export type DailyList = readonly (readonly [word: string, hint: string, category: string])[]

/** Loads a language's list. Adding, removing or moving a row would change the word of every day. */
export const loadList = (code: string): Promise<DailyList> => loadFile(`daily-${code}`)

/** The word of a date. */
export const wordOf = (list: DailyList, date: string): Word =>
  dailyWord(
    list.map(([word, hint, category]) => ({ word, hint, category })),
    date,
  )
