import { greek } from 'hangman-core/alphabets'
import type { Labels, Locale } from '../locale.js'

/** Greek. Model-written, and not reviewed by a native speaker. */
export const el: Locale & { labels: Labels } = {
  lang: 'el',
  alphabet: greek,
  labels: {
    game: 'Βρες τη λέξη',
    keyboard: 'Γράμματα',
    wins: 'Νίκες',
    losses: 'Ήττες',
    lives: 'Ζωές',
    figure: 'Λάθη: {wrong} από {maxWrong}',
    word: 'Λέξη: {pattern}',
    blank: 'κενό',
    space: 'διάστημα',
    hit: '{letter}: υπάρχει στη λέξη',
    miss: '{letter}: δεν υπάρχει στη λέξη',
    missed: '{letter} (δεν βρέθηκε)',
    wrongWord: '{word}: δεν είναι η λέξη',
    dealt: 'Νέα λέξη. Γράμματα: {count}',
    livesLeft: 'Ζωές που απομένουν: {lives}',
    answer: 'Η λέξη ήταν {word}',
    won: 'Κέρδισες!',
    lost: 'Έχασες',
    loading: 'Φόρτωση…',
    error: 'Δεν υπάρχει λέξη για παιχνίδι',
    picture: 'Βοήθεια με εικόνα',
    showHint: 'Βοήθεια',
    giveUp: 'Τα παρατάω',
    newWord: 'Νέα λέξη',
    tryAgain: 'Δοκίμασε ξανά',
    playAgain: 'Παίξε ξανά',
    reveal: 'Δείξε γράμμα (−1 ζωή)',
    solveField: 'Ολόκληρη η λέξη',
    solve: 'Λύση',
  },
}
