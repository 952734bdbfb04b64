import type { Messages } from './en.js'

export default {
  statistics: 'Statistik',
  played: 'Gespielt',
  won: 'Gewonnen',
  streak: 'Aktuelle Serie',
  best: 'Beste Serie',
  chart: 'Spiele nach Fehlern',
  lost: 'Verloren',
  share: 'Teilen',
  tomorrow: 'Ein Wort pro Tag, für alle dasselbe. Das nächste kommt um Mitternacht.',
  newDay: 'Ein neuer Tag hat begonnen.',
  playNew: 'Heutiges Wort spielen',
} satisfies Messages
