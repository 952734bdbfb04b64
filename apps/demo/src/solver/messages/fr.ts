import type { Messages } from './en.js'

export default {
  thinking: 'Je réfléchis…',
  best: 'Meilleure lettre',
  odds: 'Chances\u00a0: {odds}',
  fitting: 'Mots possibles\u00a0: {count}',
  unknown: 'Aucun mot connu ne convient\u00a0: je me fie aux suites de lettres.',
  yourGuess: 'Ta lettre',
  words: 'Mots possibles',
  hit: 'dans le mot',
  miss: 'pas dans le mot',
  method:
    'Les chances sont la part des mots possibles qui contiennent la lettre. Le coach ne voit ni le mot ni l’indice. Il joue pour gagner\u00a0: sa lettre n’est pas toujours la plus probable.',
  think: 'Pense à un mot',
  rules:
    'Je propose des lettres et tu marques leurs places. Les accents ne comptent pas, et œ compte pour deux lettres.',
  length: 'Combien a-t-il de lettres\u00a0?',
  start: 'Commencer',
  question: 'Y a-t-il un {letter} dans ton mot\u00a0?',
  mark: 'Marque chacune de ses places.',
  place: 'Place {number}',
  yes: 'Oui, ici',
  no: 'Non',
  undo: 'Annuler',
  another: 'Autre mot',
  found: 'J’ai trouvé ton mot\u00a0!',
  beaten: 'Tu as gagné\u00a0! Je n’ai plus de vie.',
  noLetterLeft: 'J’ai proposé toutes les lettres\u00a0: une réponse est donc fausse. Annule-la.',
} satisfies Messages
