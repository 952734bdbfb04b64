import type { Messages } from './en.js'

export default {
  player: 'Spieler {number}',
  name: 'Name von Spieler {number}',
  score: 'Punktestand',
  reset: 'Punkte zurücksetzen',
  rule: 'Wechselt euch ab. Jedes erratene Wort ist ein Punkt.',
  choose: '{name}, wähle ein Wort',
  lookAway: '{name}, schau weg!',
  secret: 'Geheimes Wort oder geheimer Satz',
  hint: 'Tipp (optional)',
  show: 'Eingabe anzeigen',
  start: 'Raten beginnen',
  link: 'Als Link senden',
  linkNote:
    'Wer diesen Link öffnet, spielt dein Wort. Es ist nicht auf einen Blick lesbar, aber auch nicht verschlüsselt.',
  copyLink: 'Link kopieren',
  guessing: 'rät',
  swap: 'Rollen tauschen',
  'no-letters': 'Gib ein Wort mit mindestens einem Buchstaben ein.',
  'word-too-long': 'Das ist zu lang. Verwende höchstens {max} Zeichen.',
  'unplayable-letter':
    '„{letter}“ gibt es auf den Tasten dieser Sprache nicht. Ändere das Wort oder die Sprache in den Einstellungen.',
} satisfies Messages
