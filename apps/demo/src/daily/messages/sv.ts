import type { Messages } from './en.js'

export default {
  statistics: 'Statistik',
  played: 'Spelade',
  won: 'Vunna',
  streak: 'Nuvarande svit',
  best: 'Bästa svit',
  chart: 'Spel efter antal fel',
  lost: 'Förlorade',
  share: 'Dela',
  tomorrow: 'Ett ord om dagen, samma för alla. Nästa kommer vid midnatt.',
  newDay: 'En ny dag har börjat.',
  playNew: 'Spela dagens ord',
} satisfies Messages
