import { french } from 'hangman-core/alphabets'
import type { Labels, Locale } from '../locale.js'

/** French. Model-written, and not reviewed by a native speaker. */
export const fr: Locale & { labels: Labels } = {
  lang: 'fr',
  alphabet: french,
  labels: {
    game: 'Devine le mot',
    keyboard: 'Lettres',
    wins: 'Victoires',
    losses: 'Défaites',
    lives: 'Vies',
    figure: 'Erreurs\u00a0: {wrong} sur {maxWrong}',
    word: 'Mot\u00a0: {pattern}',
    blank: 'vide',
    space: 'espace',
    hit: '{letter}\u00a0: dans le mot',
    miss: '{letter}\u00a0: pas dans le mot',
    missed: '{letter} (lettre manquée)',
    wrongWord: '{word}\u00a0: ce n’est pas le mot',
    dealt: 'Nouveau mot. Lettres\u00a0: {count}',
    livesLeft: 'Vies restantes\u00a0: {lives}',
    answer: 'Le mot était {word}',
    won: 'Gagné\u00a0!',
    lost: 'Perdu',
    loading: 'Chargement…',
    error: 'Aucun mot à deviner',
    picture: 'Indice en image',
    showHint: 'Voir l’indice',
    giveUp: 'Abandonner',
    newWord: 'Nouveau mot',
    tryAgain: 'Réessayer',
    playAgain: 'Rejouer',
    reveal: 'Révéler une lettre (−1 vie)',
    solveField: 'Le mot entier',
    solve: 'Valider',
  },
}
