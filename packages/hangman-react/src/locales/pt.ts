import { portuguese } from 'hangman-core/alphabets'
import type { Labels, Locale } from '../locale.js'

/** Portuguese, as in Brazil. Model-written, and not reviewed by a native speaker. */
export const pt: Locale & { labels: Labels } = {
  lang: 'pt',
  alphabet: portuguese,
  labels: {
    game: 'Adivinhe a palavra',
    keyboard: 'Letras',
    wins: 'Vitórias',
    losses: 'Derrotas',
    lives: 'Vidas',
    figure: 'Erros: {wrong} de {maxWrong}',
    word: 'Palavra: {pattern}',
    blank: 'lacuna',
    space: 'espaço',
    hit: '{letter}: está na palavra',
    miss: '{letter}: não está na palavra',
    missed: '{letter} (não descoberta)',
    wrongWord: '{word}: não é a palavra',
    dealt: 'Nova palavra. Letras: {count}',
    livesLeft: 'Vidas restantes: {lives}',
    answer: 'A palavra era {word}',
    won: 'Você ganhou!',
    lost: 'Você perdeu',
    loading: 'Carregando…',
    error: 'Nenhuma palavra para jogar',
    picture: 'Dica em imagem',
    showHint: 'Ver dica',
    giveUp: 'Desistir',
    newWord: 'Nova palavra',
    tryAgain: 'Tentar de novo',
    playAgain: 'Jogar de novo',
    reveal: 'Revelar letra (−1 vida)',
    solveField: 'A palavra inteira',
    solve: 'Resolver',
  },
}
