import type { Messages } from './en.js'

export default {
  player: 'Giocatore {number}',
  name: 'Nome del giocatore {number}',
  score: 'Punteggio',
  reset: 'Azzera il punteggio',
  rule: 'A turno. Ogni parola indovinata vale un punto.',
  choose: '{name}, scegli una parola',
  lookAway: '{name}, non guardare!',
  secret: 'Parola o frase segreta',
  hint: 'Indizio (facoltativo)',
  show: 'Mostra ciò che scrivo',
  start: 'Inizia a indovinare',
  link: 'Invia come link',
  linkNote: 'Chi apre questo link gioca con la tua parola. Non si legge a colpo d’occhio, ma non è cifrata.',
  copyLink: 'Copia il link',
  guessing: 'indovina',
  swap: 'Scambia i ruoli',
  'no-letters': 'Scrivi una parola con almeno una lettera.',
  'word-too-long': 'È troppo lungo. Usa al massimo {max} caratteri.',
  'unplayable-letter':
    '«{letter}» non è tra i tasti di questa lingua. Cambia la parola, o la lingua nelle impostazioni.',
} satisfies Messages
