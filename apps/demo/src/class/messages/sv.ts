import type { Messages } from './en.js'

export default {
  badLink: 'Länken går inte att öppna',
  pasteLink: 'Klistra in hela länken här',
  round: 'Ord {number} av {total}',
  summary: 'Sammanfattning',
  score: 'Vunna: {won} av {total}',
  unplayed: 'Inte spelade än: {count}',
  replay: 'Repetition {number}',
  name: 'Ditt namn',
  word: 'Ord',
  result: 'Resultat',
  misses: 'Missar',
  wrongLetters: 'Fel bokstäver',
  won: 'Vinst',
  lost: 'Förlust',
  gaveUp: 'Förlust (gav upp)',
  copy: 'Kopiera sammanfattningen',
  replayLost: 'Spela de förlorade orden igen',
  restart: 'Börja om',
  restartWarning: 'Om du börjar om raderas de här resultaten.',
} satisfies Messages
