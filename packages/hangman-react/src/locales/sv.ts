import { swedish } from 'hangman-core/alphabets'
import type { Labels, Locale } from '../locale.js'

/** Swedish. Model-written, and not reviewed by a native speaker. */
export const sv: Locale & { labels: Labels } = {
  lang: 'sv',
  alphabet: swedish,
  labels: {
    game: 'Gissa ordet',
    keyboard: 'Bokstäver',
    wins: 'Vinster',
    losses: 'Förluster',
    lives: 'Liv',
    figure: 'Fel: {wrong} av {maxWrong}',
    word: 'Ord: {pattern}',
    blank: 'lucka',
    space: 'mellanslag',
    hit: '{letter}: finns i ordet',
    miss: '{letter}: finns inte i ordet',
    missed: '{letter} (missad)',
    wrongWord: '{word}: fel ord',
    dealt: 'Nytt ord. Bokstäver: {count}',
    livesLeft: 'Liv kvar: {lives}',
    answer: 'Ordet var {word}',
    won: 'Du vann!',
    lost: 'Du förlorade',
    loading: 'Laddar…',
    error: 'Inget ord att gissa',
    picture: 'Bildledtråd',
    showHint: 'Visa ledtråd',
    giveUp: 'Ge upp',
    newWord: 'Nytt ord',
    tryAgain: 'Försök igen',
    playAgain: 'Spela igen',
    reveal: 'Visa en bokstav (−1 liv)',
    solveField: 'Hela ordet',
    solve: 'Gissa',
  },
}
