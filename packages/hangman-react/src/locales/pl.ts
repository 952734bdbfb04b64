import { polish } from 'hangman-core/alphabets'
import type { Labels, Locale } from '../locale.js'

/** Polish. Model-written, and not reviewed by a native speaker. */
export const pl: Locale & { labels: Labels } = {
  lang: 'pl',
  alphabet: polish,
  labels: {
    game: 'Odgadnij słowo',
    keyboard: 'Litery',
    wins: 'Wygrane',
    losses: 'Przegrane',
    lives: 'Życia',
    figure: 'Błędy: {wrong} z {maxWrong}',
    word: 'Słowo: {pattern}',
    blank: 'puste',
    space: 'spacja',
    hit: '{letter}: jest w słowie',
    miss: '{letter}: nie ma w słowie',
    missed: '{letter} (nieodgadnięta)',
    wrongWord: '{word}: to nie to słowo',
    dealt: 'Nowe słowo. Liczba liter: {count}',
    livesLeft: 'Pozostałe życia: {lives}',
    answer: 'Szukane słowo to {word}',
    won: 'Wygrana!',
    lost: 'Przegrana',
    loading: 'Wczytywanie…',
    error: 'Brak słowa do odgadnięcia',
    picture: 'Podpowiedź obrazkowa',
    showHint: 'Pokaż podpowiedź',
    giveUp: 'Poddaj się',
    newWord: 'Nowe słowo',
    tryAgain: 'Spróbuj ponownie',
    playAgain: 'Zagraj ponownie',
    reveal: 'Odkryj literę (−1 życie)',
    solveField: 'Całe słowo',
    solve: 'Zgadnij',
  },
}
