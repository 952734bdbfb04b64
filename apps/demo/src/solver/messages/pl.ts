import type { Messages } from './en.js'

export default {
  thinking: 'Myślę…',
  best: 'Najlepsza litera',
  odds: 'Szansa: {odds}',
  fitting: 'Pasujące słowa: {count}',
  unknown: 'Nie znam pasującego słowa, więc kieruję się układem liter.',
  yourGuess: 'Twoja litera',
  words: 'Pasujące słowa',
  hit: 'jest w słowie',
  miss: 'nie ma w słowie',
  method:
    'Szansa to odsetek pasujących słów, które mają tę literę. Trener nie widzi ani słowa, ani podpowiedzi. Gra o wygraną, więc jego litera nie zawsze jest najbardziej prawdopodobna.',
  think: 'Pomyśl o słowie',
  rules: 'Ja pytam o litery, a ty zaznaczasz, gdzie są. Ą, ć, ę i podobne to osobne litery.',
  length: 'Ile ma liter?',
  start: 'Start',
  question: 'Czy w słowie jest {letter}?',
  mark: 'Zaznacz każde miejsce.',
  place: 'Miejsce {number}',
  yes: 'Tak, tutaj',
  no: 'Nie',
  undo: 'Cofnij',
  another: 'Inne słowo',
  found: 'Mam twoje słowo!',
  beaten: 'Wygrywasz! Nie mam już żyć.',
  noLetterLeft: 'Padły już wszystkie litery, więc któraś odpowiedź jest błędna. Cofnij ją.',
} satisfies Messages
