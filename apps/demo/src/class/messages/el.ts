import type { Messages } from './en.js'

export default {
  badLink: 'Ο σύνδεσμος δεν ανοίγει',
  pasteLink: 'Επικόλλησε εδώ ολόκληρο τον σύνδεσμο',
  round: 'Λέξη {number} από {total}',
  summary: 'Σύνοψη',
  score: 'Νίκες: {won} από {total}',
  unplayed: 'Δεν παίχτηκαν ακόμη: {count}',
  replay: 'Επανάληψη {number}',
  name: 'Το όνομά σου',
  word: 'Λέξη',
  result: 'Έκβαση',
  misses: 'Λάθη',
  wrongLetters: 'Λάθος γράμματα',
  won: 'Νίκη',
  lost: 'Ήττα',
  gaveUp: 'Ήττα (παραίτηση)',
  copy: 'Αντιγραφή σύνοψης',
  replayLost: 'Ξαναπαίξε τις χαμένες λέξεις',
  restart: 'Από την αρχή',
  restartWarning: 'Αν ξεκινήσεις από την αρχή, αυτά τα αποτελέσματα θα σβηστούν.',
} satisfies Messages
