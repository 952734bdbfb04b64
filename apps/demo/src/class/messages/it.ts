import type { Messages } from './en.js'

export default {
  badLink: 'Questo link non si apre',
  pasteLink: 'Incolla qui il link intero',
  round: 'Parola {number} di {total}',
  summary: 'Riepilogo',
  score: 'Vinte: {won} su {total}',
  unplayed: 'Ancora da giocare: {count}',
  replay: 'Ripasso {number}',
  name: 'Il tuo nome',
  word: 'Parola',
  result: 'Risultato',
  misses: 'Errori',
  wrongLetters: 'Lettere sbagliate',
  won: 'Vinta',
  lost: 'Persa',
  gaveUp: 'Persa (resa)',
  copy: 'Copia il riepilogo',
  replayLost: 'Rigioca le parole perse',
  restart: 'Ricomincia',
  restartWarning: 'Ricominciando, questi risultati vengono cancellati.',
} satisfies Messages
