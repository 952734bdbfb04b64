import type { Messages } from './en.js'

export default {
  player: 'Speler {number}',
  name: 'Naam van speler {number}',
  score: 'Stand',
  reset: 'Stand op nul zetten',
  rule: 'Om de beurt. Elk geraden woord is een punt.',
  choose: '{name}, kies een woord',
  lookAway: '{name}, niet kijken!',
  secret: 'Geheim woord of geheime zin',
  hint: 'Hint (optioneel)',
  show: 'Toon wat ik typ',
  start: 'Begin met raden',
  link: 'Stuur als link',
  linkNote: 'Wie deze link opent, speelt jouw woord. Het is niet zomaar te lezen, maar ook niet versleuteld.',
  copyLink: 'Link kopiëren',
  guessing: 'raadt',
  swap: 'Wissel van rol',
  'no-letters': 'Typ een woord met minstens één letter.',
  'word-too-long': 'Dat is te lang. Gebruik hoogstens {max} tekens.',
  'unplayable-letter':
    '‘{letter}’ staat niet op de toetsen van deze taal. Wijzig het woord, of de taal in de instellingen.',
} satisfies Messages
