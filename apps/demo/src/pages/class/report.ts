import type { GameSnapshot, Result } from 'hangman-core'
import type { Translate } from '../../language/translate.js'

/** One time through the words, in the words of the summary. */
export interface Section {
  heading: string
  rows: { word: string; won: boolean; result: string; misses: number; letters: string }[]
}

function rowOf({ word, status, reason, wrong, moves }: Result, t: Translate<'class'>): Section['rows'][number] {
  const letters = moves.flatMap((move) => (move.type === 'guess' && !move.hit ? move.letter : [])).join(' ')
  const result = t(reason === 'surrender' ? 'gaveUp' : status)
  return { word: word.word, won: status === 'won', result, misses: wrong, letters }
}

/** The summary of the game and of each replay. A replay never changes the first result. */
export function sectionsOf({ results, pass, totalRounds = 0 }: GameSnapshot, t: Translate<'class'>): Section[] {
  return Array.from({ length: pass + 1 }, (_, number) => {
    const rows = results.filter((result) => result.pass === number).map((result) => rowOf(result, t))
    const unplayed = number === pass ? totalRounds - rows.length : 0
    const parts = [
      number > 0 && t('replay', { number }),
      t('score', { won: rows.filter(({ won }) => won).length, total: rows.length }),
      unplayed > 0 && t('unplayed', { count: unplayed }),
    ]
    return { heading: parts.filter(Boolean).join(' · '), rows }
  })
}

// A spreadsheet reads these as a formula, a quoted cell, a number or a truth value. Some also split cells at , and ;.
const NOT_TEXT = /^(?=['\d]|(?:true|false)$)|(?<=^|[,;] ?)(?=[=+\-@＝＋－＠"])/gi

const asText = (cell: string) =>
  cell
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(NOT_TEXT, "'")

/** The summary as lines of tab-separated cells: it reads well in a message, and stays text in a spreadsheet. */
export function reportOf(title: string, name: string, sections: Section[], t: Translate<'class'>): string {
  const columns = [t('word'), t('result'), t('misses'), t('wrongLetters')]
  const tables = sections.map(({ heading, rows }) => [
    heading,
    columns.join('\t'),
    ...rows.map(({ word, result, misses, letters }) => [asText(word), result, misses, letters].join('\t')),
  ])
  const head = [title, name].map(asText).filter(Boolean)
  return [...head, tables.map((lines) => lines.join('\n')).join('\n\n')].join('\n')
}
