import { german } from 'hangman-core/alphabets'
import type { Labels, Locale } from '../locale.js'

/** German. Model-written, and not reviewed by a native speaker. */
export const de: Locale & { labels: Labels } = {
  lang: 'de',
  alphabet: german,
  labels: {
    game: 'Errate das Wort',
    keyboard: 'Buchstaben',
    wins: 'Siege',
    losses: 'Niederlagen',
    lives: 'Leben',
    figure: 'Fehler: {wrong} von {maxWrong}',
    word: 'Wort: {pattern}',
    blank: 'Lücke',
    space: 'Leerzeichen',
    hit: '{letter}: im Wort',
    miss: '{letter}: nicht im Wort',
    missed: '{letter} (nicht erraten)',
    wrongWord: '{word}: nicht das gesuchte Wort',
    dealt: 'Neues Wort. Buchstaben: {count}',
    livesLeft: 'Verbleibende Leben: {lives}',
    answer: 'Das Wort war {word}',
    won: 'Gewonnen!',
    lost: 'Verloren',
    loading: 'Wird geladen…',
    error: 'Kein Wort zum Spielen',
    picture: 'Bildhinweis',
    showHint: 'Tipp zeigen',
    giveUp: 'Aufgeben',
    newWord: 'Neues Wort',
    tryAgain: 'Erneut versuchen',
    playAgain: 'Noch mal spielen',
    reveal: 'Buchstabe zeigen (−1 Leben)',
    solveField: 'Das ganze Wort',
    solve: 'Lösen',
  },
}
