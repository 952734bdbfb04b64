import { checkWord, normalizeWord, type Alphabet, type Word } from 'hangman-core'
import { alphabetFor } from 'hangman-core/alphabets'
import type { SkippedEntry } from 'hangman-core/lists'
import type { Row } from './rows.js'

/** Enough words to tell a list's language, which decides what its capitals are. */
const SAMPLE_SIZE = 200

/** What an entry shares with its repeats. If words that are spelled alike are kept, that is all of it. */
function likenessOf(entry: Word, lang: string, keepsAlike?: boolean): string {
  if (!keepsAlike) return normalizeWord(entry, lang)
  const { word, annotation, hint, category, clue } = entry
  return [word, annotation, hint, category, clue?.image, clue?.audio].join('\n')
}

/** Takes out the rows that were read as a repeat of an earlier one. */
export function skipRepeats(all: readonly Row[], keepsAlike?: boolean): { rows: Row[]; skipped: SkippedEntry[] } {
  const { lang } = alphabetFor(all.slice(0, SAMPLE_SIZE).map((row) => row.original ?? row.word))
  const firstLines = new Map<string, number>()
  const skipped: SkippedEntry[] = []
  const rows = all.filter(({ original, entry, line = 0 }) => {
    if (!original) return true
    const likeness = likenessOf(original, lang, keepsAlike)
    const firstLine = firstLines.get(likeness)
    if (firstLine === undefined) return firstLines.set(likeness, line)
    const text = entry?.replace(/\n\d+$/, '') ?? original.word
    skipped.push({ code: 'repeated-word', params: { word: original.word, firstLine }, message: '', line, text })
    return false
  })
  return { rows, skipped }
}

/** Whether some words are spelled alike and yet differ, as `sie` and `Sie` do, or `bat` with two hints. */
export function hasAlike(rows: readonly Row[], { lang }: Alphabet): boolean {
  const firsts = new Map<string, Word>()
  return rows.some(({ word }) => {
    const spelling = likenessOf(word, lang)
    const first = firsts.get(spelling)
    if (!first) firsts.set(spelling, word)
    return first && likenessOf(first, lang, true) !== likenessOf(word, lang, true)
  })
}

/** Flags the words that the alphabet cannot play, and those that an edit has made a repeat. */
export function flagRows(rows: readonly Row[], alphabet: Alphabet, keepsAlike?: boolean): Row[] {
  const seen = new Set<string>()
  return rows.map((row) => {
    if (row.removed) return row
    const likeness = likenessOf(row.word, alphabet.lang, keepsAlike)
    const repeat = seen.has(likeness) && { code: 'repeated-row', params: { word: row.word.word }, message: '' }
    const flag = checkWord(row.word, alphabet) ?? repeat
    if (!flag) seen.add(likeness)
    return flag ? { ...row, flag } : row
  })
}
