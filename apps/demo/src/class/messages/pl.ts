import type { Messages } from './en.js'

export default {
  badLink: 'Tego linku nie da się otworzyć',
  pasteLink: 'Wklej tutaj cały link',
  round: 'Słowo {number} z {total}',
  summary: 'Podsumowanie',
  score: 'Wygrane: {won} z {total}',
  unplayed: 'Jeszcze nierozegrane: {count}',
  replay: 'Powtórka {number}',
  name: 'Twoje imię',
  word: 'Słowo',
  result: 'Wynik',
  misses: 'Błędy',
  wrongLetters: 'Błędne litery',
  won: 'Wygrana',
  lost: 'Przegrana',
  gaveUp: 'Przegrana (poddanie)',
  copy: 'Kopiuj podsumowanie',
  replayLost: 'Powtórz przegrane słowa',
  restart: 'Zacznij od nowa',
  restartWarning: 'Rozpoczęcie od nowa usunie te wyniki.',
} satisfies Messages
