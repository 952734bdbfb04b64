import { dailyWord, type Word } from 'hangman-core'
import { hasFile, loadFile } from '../../browser/data-files.js'
import { daysBetween } from './calendar.js'

/** From this date on, the English word comes from the quiz pack. */
export const QUIZ_FROM = '2027-02-01'
const QUIZ = 'daily-en-quiz'

/** A word, its hint and its category. Adding, removing or moving one in a list would change the word of every day. */
type Row = readonly [word: string, hint: string, category: string]

/** A frozen list, or the pack of a language that has none yet. */
export type DailyList = readonly (Row | Word)[]

/**
 * The name of the list that a date's word comes from.
 *
 * @param keepsFirstList - For a round begun by a release that knew no other.
 */
export function listFor(code: string, date: string, keepsFirstList = false): string {
  if (code === 'en' && date >= QUIZ_FROM && !keepsFirstList) return QUIZ
  return hasFile(`daily-${code}`) ? `daily-${code}` : `words-${code}`
}

/** Loads a list by its name. */
export const loadList = (name: string): Promise<DailyList> => loadFile(name)

const wordIn = (row: Row | Word): Word => ('word' in row ? row : { word: row[0], hint: row[1], category: row[2] })

/** The word of a date in the list of this name. */
export function wordOf(name: string, list: DailyList, date: string): Word {
  // dailyWord shuffles each pass anew, so a word can close one and soon open the next. The quiz list keeps its order.
  if (name === QUIZ) return wordIn(list[daysBetween(QUIZ_FROM, date) % list.length]!)
  return dailyWord(list.map(wordIn), date)
}
