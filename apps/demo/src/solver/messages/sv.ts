import type { Messages } from './en.js'

export default {
  thinking: 'Tänker…',
  best: 'Bästa bokstav',
  odds: 'Chans: {odds}',
  fitting: 'Ord som passar: {count}',
  unknown: 'Inget ord jag kan passar, så jag går på bokstavsmönster.',
  yourGuess: 'Din gissning',
  words: 'Ord som passar',
  hit: 'finns i ordet',
  miss: 'finns inte i ordet',
  method:
    'Chansen är andelen passande ord som har bokstaven. Coachen ser varken ordet eller ledtråden. Den spelar för att vinna, så dess bokstav är inte alltid den troligaste.',
  think: 'Tänk på ett ord',
  rules: 'Jag frågar efter bokstäver och du markerar var de står. Å, ä och ö är egna bokstäver, men é räknas som e.',
  length: 'Hur många bokstäver har det?',
  start: 'Starta',
  question: 'Finns {letter} i ditt ord?',
  mark: 'Markera varje plats.',
  place: 'Plats {number}',
  yes: 'Ja, där',
  no: 'Nej',
  undo: 'Ångra',
  another: 'Annat ord',
  found: 'Jag hittade ditt ord!',
  beaten: 'Du vinner! Mina liv är slut.',
  noLetterLeft: 'Jag har frågat efter alla bokstäver, så något svar är fel. Ångra det.',
} satisfies Messages
