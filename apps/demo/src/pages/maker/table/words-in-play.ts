import { checkWord, type Word } from 'hangman-core'
import type { Notice } from 'hangman-core/lists'
import { wordOf } from '../lists/row.js'
import type { SavedList } from '../lists/saved-list.js'
import { alphabetOf, guessAlphabet } from '../options/alphabets.js'
import { hasAlike, likenessOf } from './repeats.js'

/** The code of the note on a row that repeats an earlier one. It is no fault. */
export const REPEAT = 'repeated-row'

type Table = Pick<SavedList, 'rows' | 'lessons' | 'alphabet' | 'linkAlphabet' | 'lang'>

/** The rows of the ticked lessons, the words that they give the game, and by row id why the others give none. */
export function wordsInPlay(table: Table, keepsAlike?: boolean) {
  const ticked = table.rows.filter(({ lesson }) => table.lessons.includes(lesson))
  const rows = ticked.length > 0 ? ticked : table.rows
  const kept = rows.filter(({ removed }) => !removed).map((row) => ({ id: row.id, word: wordOf(row) }))
  const all = kept.map(({ word }) => word)
  const chosen = table.alphabet === 'link' ? table.linkAlphabet : alphabetOf(table.alphabet)
  const alphabet = chosen ?? guessAlphabet(all, table.lang)

  const words: Word[] = []
  const flags = new Map<string, Notice>()
  const seen = new Set<string>()
  for (const { id, word } of kept) {
    const likeness = likenessOf(word, alphabet.lang, keepsAlike)
    const repeat = seen.has(likeness) && { code: REPEAT, params: { word: word.word }, message: '' }
    const flag = checkWord(word, alphabet) ?? repeat
    if (flag) {
      flags.set(id, flag)
    } else {
      seen.add(likeness)
      words.push(word)
    }
  }
  const repeated = [...flags.values()].filter(({ code }) => code === REPEAT).length
  return { rows, words, alphabet, flags, repeated, flagged: flags.size - repeated, alike: hasAlike(all, alphabet.lang) }
}
