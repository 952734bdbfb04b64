import type { Messages } from './en.js'

export default {
  thinking: 'Even denken…',
  best: 'Beste letter',
  odds: 'Kans: {odds}',
  fitting: 'Mogelijke woorden: {count}',
  unknown: 'Ik ken geen woord dat past, dus ik ga af op letterpatronen.',
  yourGuess: 'Jouw letter',
  words: 'Mogelijke woorden',
  hit: 'zit in het woord',
  miss: 'zit niet in het woord',
  method:
    'De kans is het deel van de mogelijke woorden waar de letter in zit. De coach ziet het woord en de hint niet. Hij speelt om te winnen, dus zijn letter is niet altijd de waarschijnlijkste.',
  think: 'Bedenk een woord',
  rules: 'Ik vraag letters en jij geeft aan waar ze staan. Accenten tellen niet mee, en ij telt als twee letters.',
  length: 'Hoeveel letters heeft het?',
  start: 'Start',
  question: 'Zit er een {letter} in je woord?',
  mark: 'Kies elke plek waar die staat.',
  place: 'Plek {number}',
  yes: 'Ja, daar',
  no: 'Nee',
  undo: 'Terug',
  another: 'Ander woord',
  found: 'Ik heb je woord!',
  beaten: 'Jij wint! Mijn levens zijn op.',
  noLetterLeft: 'Ik heb alle letters gevraagd, dus een antwoord klopt niet. Ga terug.',
} satisfies Messages
