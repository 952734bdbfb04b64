import type { Messages } from './en.js'

export default {
  thinking: 'Ich überlege…',
  best: 'Bester Buchstabe',
  odds: 'Chance: {odds}',
  fitting: 'Passende Wörter: {count}',
  unknown: 'Ich kenne kein passendes Wort und rate nach Buchstabenmustern.',
  yourGuess: 'Dein Buchstabe',
  words: 'Passende Wörter',
  hit: 'im Wort',
  miss: 'nicht im Wort',
  method:
    'Die Chance ist der Anteil der passenden Wörter mit diesem Buchstaben. Der Trainer sieht weder Wort noch Tipp. Er spielt auf Sieg, daher ist sein Buchstabe nicht immer der wahrscheinlichste.',
  think: 'Denk dir ein Wort aus',
  rules:
    'Ich frage nach Buchstaben, und du markierst, wo sie stehen. Ein Buchstabe ohne eigene Taste zählt als sein Grundbuchstabe.',
  length: 'Wie viele Buchstaben hat es?',
  start: 'Los',
  question: 'Kommt {letter} im Wort vor?',
  mark: 'Markiere jede Stelle.',
  place: 'Stelle {number}',
  yes: 'Ja, wie markiert',
  no: 'Nein',
  undo: 'Zurück',
  another: 'Anderes Wort',
  found: 'Ich habe dein Wort!',
  beaten: 'Du gewinnst! Ich habe kein Leben mehr.',
  noLetterLeft: 'Ich habe nach allen Buchstaben gefragt, also ist eine Antwort falsch. Nimm sie zurück.',
} satisfies Messages
