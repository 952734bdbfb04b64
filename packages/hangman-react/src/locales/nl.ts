import { dutch } from 'hangman-core/alphabets'
import type { Labels, Locale } from '../locale.js'

/** Dutch. Model-written, and not reviewed by a native speaker. */
export const nl: Locale & { labels: Labels } = {
  lang: 'nl',
  alphabet: dutch,
  labels: {
    game: 'Raad het woord',
    keyboard: 'Letters',
    wins: 'Gewonnen',
    losses: 'Verloren',
    lives: 'Levens',
    figure: 'Fouten: {wrong} van {maxWrong}',
    word: 'Woord: {pattern}',
    blank: 'leeg',
    space: 'spatie',
    hit: '{letter}: zit in het woord',
    miss: '{letter}: zit niet in het woord',
    missed: '{letter} (niet geraden)',
    wrongWord: '{word}: is niet het woord',
    dealt: 'Nieuw woord. Letters: {count}',
    livesLeft: 'Levens over: {lives}',
    answer: 'Het woord was {word}',
    won: 'Je hebt gewonnen!',
    lost: 'Je hebt verloren',
    loading: 'Laden…',
    error: 'Geen woord om te raden',
    picture: 'Plaatje als hint',
    showHint: 'Toon hint',
    giveUp: 'Opgeven',
    newWord: 'Nieuw woord',
    tryAgain: 'Probeer opnieuw',
    playAgain: 'Speel opnieuw',
    reveal: 'Toon een letter (−1 leven)',
    solveField: 'Het hele woord',
    solve: 'Oplossen',
  },
}
