import { english } from 'hangman-core/alphabets'
import type { Labels, Locale } from '../locale.js'

/** English, the default. */
export const en: Locale & { labels: Labels } = {
  lang: 'en',
  alphabet: english,
  labels: {
    game: 'Guess the word',
    keyboard: 'Letters',
    wins: 'Wins',
    losses: 'Losses',
    lives: 'Lives',
    figure: 'Misses: {wrong} of {maxWrong}',
    word: 'Word: {pattern}',
    blank: 'blank',
    space: 'space',
    hit: '{letter}: in the word',
    miss: '{letter}: not in the word',
    missed: '{letter} (missed)',
    wrongWord: '{word}: not the word',
    dealt: 'New word. Letters: {count}',
    livesLeft: 'Lives left: {lives}',
    answer: 'The word was {word}',
    won: 'You won!',
    lost: 'You lost',
    loading: 'Loading…',
    error: 'No word to play',
    picture: 'Picture clue',
    showHint: 'Show hint',
    giveUp: 'Give up',
    newWord: 'New word',
    tryAgain: 'Try again',
    playAgain: 'Play again',
    reveal: 'Reveal a letter (−1 life)',
    solveField: 'The whole word',
    solve: 'Solve',
  },
}
