import type { Messages } from './en.js'

export default {
  statistics: 'Statistiques',
  played: 'Jouées',
  won: 'Gagnées',
  streak: 'Série en cours',
  best: 'Meilleure série',
  chart: 'Parties par nombre d’erreurs',
  lost: 'Perdues',
  share: 'Partager',
  tomorrow: 'Un mot par jour, le même pour tous. Le prochain arrive à minuit.',
  newDay: 'Un nouveau jour a commencé.',
  playNew: 'Jouer le mot du jour',
} satisfies Messages
