import type { Messages } from './en.js'

export default {
  badLink: 'Ce lien ne s’ouvre pas',
  pasteLink: 'Colle ici le lien en entier',
  round: 'Mot {number} sur {total}',
  summary: 'Bilan',
  score: 'Gagnés : {won} sur {total}',
  unplayed: 'Pas encore joués : {count}',
  replay: 'Reprise {number}',
  name: 'Ton nom',
  word: 'Mot',
  result: 'Résultat',
  misses: 'Erreurs',
  wrongLetters: 'Lettres fausses',
  won: 'Gagné',
  lost: 'Perdu',
  gaveUp: 'Perdu (abandon)',
  copy: 'Copier le bilan',
  replayLost: 'Rejouer les mots perdus',
  restart: 'Recommencer',
  restartWarning: 'Recommencer efface ces résultats.',
} satisfies Messages
