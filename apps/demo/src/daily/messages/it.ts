import type { Messages } from './en.js'

export default {
  statistics: 'Statistiche',
  played: 'Giocate',
  won: 'Vinte',
  streak: 'Serie attuale',
  best: 'Serie migliore',
  chart: 'Partite per errori',
  lost: 'Perse',
  share: 'Condividi',
  tomorrow: 'Una parola al giorno, uguale per tutti. La prossima arriva a mezzanotte.',
  newDay: 'È iniziato un nuovo giorno.',
  playNew: 'Gioca la parola di oggi',
} satisfies Messages
