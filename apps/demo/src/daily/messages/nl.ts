import type { Messages } from './en.js'

export default {
  statistics: 'Statistieken',
  played: 'Gespeeld',
  won: 'Gewonnen',
  streak: 'Huidige reeks',
  best: 'Beste reeks',
  chart: 'Spellen per aantal fouten',
  lost: 'Verloren',
  share: 'Delen',
  tomorrow: 'Eén woord per dag, voor iedereen hetzelfde. Het volgende komt om middernacht.',
  newDay: 'Er is een nieuwe dag begonnen.',
  playNew: 'Speel het woord van vandaag',
} satisfies Messages
