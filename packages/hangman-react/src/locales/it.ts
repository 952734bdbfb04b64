import { italian } from 'hangman-core/alphabets'
import type { Labels, Locale } from '../locale.js'

/** Italian. Model-written, and not reviewed by a native speaker. */
export const it: Locale & { labels: Labels } = {
  lang: 'it',
  alphabet: italian,
  labels: {
    game: 'Indovina la parola',
    keyboard: 'Lettere',
    wins: 'Vittorie',
    losses: 'Sconfitte',
    lives: 'Vite',
    figure: 'Errori: {wrong} su {maxWrong}',
    word: 'Parola: {pattern}',
    blank: 'vuoto',
    space: 'spazio',
    hit: '{letter}: è nella parola',
    miss: '{letter}: non è nella parola',
    missed: '{letter} (non trovata)',
    wrongWord: '{word}: non è la parola',
    dealt: 'Nuova parola. Lettere: {count}',
    livesLeft: 'Vite rimaste: {lives}',
    answer: 'La parola era {word}',
    won: 'Hai vinto!',
    lost: 'Hai perso',
    loading: 'Caricamento…',
    error: 'Nessuna parola da indovinare',
    picture: 'Indizio illustrato',
    showHint: 'Mostra indizio',
    giveUp: 'Mi arrendo',
    newWord: 'Nuova parola',
    tryAgain: 'Riprova',
    playAgain: 'Gioca ancora',
    reveal: 'Svela una lettera (−1 vita)',
    solveField: 'La parola intera',
    solve: 'Risolvi',
  },
}
