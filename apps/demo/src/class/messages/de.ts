import type { Messages } from './en.js'

export default {
  badLink: 'Dieser Link lässt sich nicht öffnen',
  pasteLink: 'Füge hier den ganzen Link ein',
  round: 'Wort {number} von {total}',
  summary: 'Übersicht',
  score: 'Gewonnen: {won} von {total}',
  unplayed: 'Noch nicht gespielt: {count}',
  replay: 'Wiederholung {number}',
  name: 'Dein Name',
  word: 'Wort',
  result: 'Ergebnis',
  misses: 'Fehler',
  wrongLetters: 'Falsche Buchstaben',
  won: 'Gewonnen',
  lost: 'Verloren',
  gaveUp: 'Verloren (aufgegeben)',
  copy: 'Übersicht kopieren',
  replayLost: 'Verlorene Wörter wiederholen',
  restart: 'Neu beginnen',
  restartWarning: 'Ein Neubeginn löscht diese Ergebnisse.',
} satisfies Messages
