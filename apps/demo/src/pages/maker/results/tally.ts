import type { Word } from 'hangman-core'
import type { Game } from '../../../game/link/game.js'
import type { OpenedResult } from '../../../game/result/code.js'
import { scoreOf, sortedWordsOf, type Outcome } from '../../../game/result/hand-in.js'
import { pupilOf } from './intake.js'

const HARD_WORDS = 10

/** How the class did with one word. */
export interface WordTally {
  word: Word
  /** The word, with what tells it from an entry that is spelled the same. */
  label: string
  played: number
  lost: number
}

/** One pupil's line. The second of two with the same name has a number after it. */
export interface PupilTally {
  code: string
  name: string
  won: number
  total: number
  unplayed: number
  /** One for each of the tally's words. */
  outcomes: Outcome[]
}

/** Pupils by words. */
export interface Tally {
  /** The words that anyone played, in the list's order. */
  words: WordTally[]
  /** In the order of their names. */
  pupils: PupilTally[]
}

function labelOf(word: Word, alike: readonly Word[]): string {
  if (alike.length < 2) return word.word
  const field = (['annotation', 'hint', 'category'] as const).find(
    (name) => new Set(alike.map((each) => each[name])).size === alike.length,
  )
  const detail = field ? word[field] : alike.indexOf(word) + 1
  return detail ? `${word.word} (${detail})` : word.word
}

/** Lays a game's results out as a table. */
export function tallyOf(game: Game, results: readonly OpenedResult[], lang: string): Tally {
  const places = new Map(sortedWordsOf(game).map((word, place) => [word, place]))
  const outcomeOf = (result: OpenedResult, word: Word) => result.outcomes[places.get(word)!] ?? null

  const spelledAlike = new Map<string, Word[]>()
  for (const word of game.words) spelledAlike.set(word.word, [...(spelledAlike.get(word.word) ?? []), word])

  const words = game.words.flatMap((word) => {
    const outcomes = results.map((result) => outcomeOf(result, word)).filter((outcome) => outcome !== null)
    const lost = outcomes.filter((outcome) => outcome === 'lost').length
    return outcomes.length > 0
      ? { word, label: labelOf(word, spelledAlike.get(word.word) ?? []), played: outcomes.length, lost }
      : []
  })
  const pupils = results.map((result, place) => {
    const namesakes = results.slice(0, place).filter((other) => pupilOf(other) === pupilOf(result)).length
    return {
      code: result.code,
      name: namesakes > 0 ? `${result.name} (${namesakes + 1})` : result.name,
      total: result.total,
      ...scoreOf(result),
      outcomes: words.map(({ word }) => outcomeOf(result, word)),
    }
  })
  const { compare } = new Intl.Collator(lang, { numeric: true })
  return { words, pupils: pupils.toSorted((a, b) => compare(a.name, b.name)) }
}

/** The words that were lost most often, the worst first. */
export const hardWordsOf = ({ words }: Tally): WordTally[] =>
  words
    .filter(({ lost }) => lost > 0)
    .toSorted((a, b) => b.lost - a.lost || a.played - b.played)
    .slice(0, HARD_WORDS)
