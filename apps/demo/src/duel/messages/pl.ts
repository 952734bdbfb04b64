import type { Messages } from './en.js'

export default {
  player: 'Gracz {number}',
  name: 'Imię gracza {number}',
  score: 'Wynik',
  reset: 'Wyzeruj wynik',
  rule: 'Grajcie na zmianę. Każde odgadnięte słowo to punkt.',
  choose: '{name}, wybierz słowo',
  lookAway: '{name}, nie patrz!',
  secret: 'Tajne słowo lub wyrażenie',
  hint: 'Podpowiedź (opcjonalnie)',
  show: 'Pokaż, co piszę',
  start: 'Zacznij zgadywać',
  link: 'Wyślij jako link',
  linkNote: 'Kto otworzy ten link, zagra w twoje słowo. Nie widać go na pierwszy rzut oka, ale nie jest zaszyfrowane.',
  copyLink: 'Kopiuj link',
  guessing: 'zgaduje',
  swap: 'Zamiana ról',
  'no-letters': 'Wpisz słowo z co najmniej jedną literą.',
  'word-too-long': 'To za długie. Największa liczba znaków: {max}.',
  'unplayable-letter': '„{letter}” nie ma na klawiszach tego języka. Zmień słowo albo język w ustawieniach.',
} satisfies Messages
