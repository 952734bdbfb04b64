import type { Messages } from './en.js'

export default {
  thinking: 'Ci penso…',
  best: 'Lettera migliore',
  odds: 'Probabilità: {odds}',
  fitting: 'Parole possibili: {count}',
  unknown: 'Non conosco parole adatte: seguo le sequenze di lettere.',
  yourGuess: 'La tua lettera',
  words: 'Parole possibili',
  hit: 'è nella parola',
  miss: 'non è nella parola',
  method:
    'La probabilità è la quota delle parole possibili che contengono la lettera. Il coach non vede né la parola né l’indizio. Gioca per vincere, quindi la sua lettera non è sempre la più probabile.',
  think: 'Pensa a una parola',
  rules: 'Io chiedo le lettere e tu segni dove si trovano. Una lettera accentata vale come quella senza accento.',
  length: 'Quante lettere ha?',
  start: 'Inizia',
  question: 'C’è la {letter} nella tua parola?',
  mark: 'Segna ogni posizione.',
  place: 'Posizione {number}',
  yes: 'Sì, dove ho segnato',
  no: 'No',
  undo: 'Annulla',
  another: 'Altra parola',
  found: 'Ho trovato la tua parola!',
  beaten: 'Hai vinto! Ho finito le vite.',
  noLetterLeft: 'Ho chiesto tutte le lettere, quindi una risposta è sbagliata. Annullala.',
} satisfies Messages
