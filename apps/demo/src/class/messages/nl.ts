import type { Messages } from './en.js'

export default {
  badLink: 'Deze link gaat niet open',
  pasteLink: 'Plak hier de hele link',
  round: 'Woord {number} van {total}',
  summary: 'Overzicht',
  score: 'Gewonnen: {won} van {total}',
  unplayed: 'Nog niet gespeeld: {count}',
  replay: 'Herhaling {number}',
  name: 'Je naam',
  word: 'Woord',
  result: 'Resultaat',
  misses: 'Fouten',
  wrongLetters: 'Foute letters',
  won: 'Gewonnen',
  lost: 'Verloren',
  gaveUp: 'Verloren (opgegeven)',
  copy: 'Overzicht kopiëren',
  replayLost: 'Verloren woorden opnieuw spelen',
  restart: 'Opnieuw beginnen',
  restartWarning: 'Opnieuw beginnen wist deze resultaten.',
} satisfies Messages
