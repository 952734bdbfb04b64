import { NAME_LENGTH, type SavedList } from './saved-list.js'
import { getLists } from './store.js'

const WORDS_SHOWN = 3

const fitted = (name: string, length: number) => name.slice(0, length).replace(/\p{Surrogate}$/u, '')

/** The first few words of a list. */
export function firstWords(rows: readonly { word: string }[]): string {
  const words = rows.slice(0, WORDS_SHOWN).map(({ word }) => word)
  return fitted(words.join(', ') + (rows.length > WORDS_SHOWN ? '…' : ''), NAME_LENGTH)
}

/** What a list is called: its name, else its game's title, its file's name or its first words. It may be empty. */
export const nameOf = ({ name, rules, fileName, rows }: SavedList): string =>
  name || rules.title.trim() || fileName || firstWords(rows)

/** A list's name with the first number that sets it apart from all others: "Animals (2)". */
export function numberedName(list: SavedList): string {
  const taken = new Set(getLists().map(nameOf))
  const stem = nameOf(list).replace(/ \(\d+\)$/, '')
  for (let number = 2; ; number++) {
    const ending = ` (${number})`
    const name = fitted(stem, NAME_LENGTH - ending.length) + ending
    if (!taken.has(name)) return name
  }
}
