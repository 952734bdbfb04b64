import type { Messages } from './en.js'

export default {
  player: 'Joueur {number}',
  name: 'Nom du joueur {number}',
  score: 'Score',
  reset: 'Remettre le score à zéro',
  rule: 'Chacun son tour. Chaque mot deviné vaut un point.',
  choose: '{name}, choisis un mot',
  lookAway: '{name}, ne regarde pas !',
  secret: 'Mot ou expression à deviner',
  hint: 'Indice (facultatif)',
  show: 'Afficher ce que je tape',
  start: 'Commencer à deviner',
  link: 'Envoyer par lien',
  linkNote: 'Qui ouvre ce lien joue avec ton mot. Il ne se lit pas d’un coup d’œil, mais il n’est pas chiffré.',
  copyLink: 'Copier le lien',
  guessing: 'devine',
  swap: 'Inverser les rôles',
  'no-letters': 'Tape un mot d’au moins une lettre.',
  'word-too-long': 'C’est trop long. Utilise {max} caractères au plus.',
  'unplayable-letter':
    '« {letter} » n’est pas sur les touches de cette langue. Change le mot, ou la langue dans les réglages.',
} satisfies Messages
