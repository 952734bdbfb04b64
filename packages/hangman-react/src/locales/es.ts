import { spanish } from 'hangman-core/alphabets'
import type { Labels, Locale } from '../locale.js'

/** Spanish. Model-written, and not reviewed by a native speaker. */
export const es: Locale & { labels: Labels } = {
  lang: 'es',
  alphabet: spanish,
  labels: {
    game: 'Adivina la palabra',
    keyboard: 'Letras',
    wins: 'Victorias',
    losses: 'Derrotas',
    lives: 'Vidas',
    figure: 'Fallos: {wrong} de {maxWrong}',
    word: 'Palabra: {pattern}',
    blank: 'hueco',
    space: 'espacio',
    hit: '{letter}: está en la palabra',
    miss: '{letter}: no está en la palabra',
    missed: '{letter} (sin adivinar)',
    wrongWord: '{word}: no es la palabra',
    dealt: 'Nueva palabra. Letras: {count}',
    livesLeft: 'Vidas restantes: {lives}',
    answer: 'La palabra era {word}',
    won: '¡Has ganado!',
    lost: 'Has perdido',
    loading: 'Cargando…',
    error: 'No hay palabra para jugar',
    picture: 'Pista con imagen',
    showHint: 'Ver pista',
    giveUp: 'Rendirse',
    newWord: 'Nueva palabra',
    tryAgain: 'Reintentar',
    playAgain: 'Jugar de nuevo',
    reveal: 'Ver una letra (−1 vida)',
    solveField: 'La palabra completa',
    solve: 'Resolver',
  },
}
