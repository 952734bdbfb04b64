const messages = {
  statistics: 'Statistics',
  played: 'Played',
  won: 'Won',
  streak: 'Current streak',
  best: 'Best streak',
  chart: 'Games by misses',
  lost: 'Lost',
  share: 'Share',
  tomorrow: 'One word a day, the same for everyone. The next comes at midnight.',
  newDay: 'A new day has begun.',
  playNew: 'Play today’s word',
}

/** The texts of the daily word. */
export type Messages = typeof messages
export default messages
