import { createGame, type Alphabet, type HangmanSlot, type Word } from 'hangman-core'
import { checksumOf } from '../../../game/link/envelope.js'
import { wordsOf, type Game } from '../../../game/link/game.js'

/** The most words on a worksheet, which is then some twenty pages. */
export const MAX_EXERCISES = 300

/** One word of a worksheet, with its blanks. */
export interface Exercise extends Word {
  slots: readonly HangmanSlot[]
}

/** The number of words on a game's worksheet. */
export const exercisesIn = ({ rounds, words }: Game): number => Math.min(rounds ?? Infinity, words.length)

/** The same order whenever it is printed, so that the answers of one printing fit the sheets of another. */
function shuffled(words: readonly Word[]): Word[] {
  const ranked = words.map((word, place) => ({ word, rank: checksumOf(`${place} ${word.word} ${place}`) }))
  return ranked.sort((a, b) => Number(a.rank > b.rank) - Number(a.rank < b.rank)).map(({ word }) => word)
}

// A game of one word has dealt it before it starts.
const blanksOf = (word: Word, alphabet: Alphabet) => createGame({ words: [word], alphabet }).getSnapshot().slots

/** A game's words for paper, by its order and its rounds. */
export function exercisesOf(game: Game): Exercise[] {
  const words = (game.order === 'shuffled' ? shuffled(game.words) : game.words).slice(0, exercisesIn(game))
  return wordsOf({ ...game, words }).map((word) => ({ ...word, slots: blanksOf(word, game.alphabet) }))
}
