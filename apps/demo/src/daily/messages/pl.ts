import type { Messages } from './en.js'

export default {
  statistics: 'Statystyki',
  played: 'Rozegrane',
  won: 'Wygrane',
  streak: 'Obecna seria',
  best: 'Najlepsza seria',
  chart: 'Gry według liczby błędów',
  lost: 'Przegrane',
  share: 'Udostępnij',
  tomorrow: 'Jedno słowo dziennie, to samo dla wszystkich. Następne o północy.',
  newDay: 'Zaczął się nowy dzień.',
  playNew: 'Zagraj w dzisiejsze słowo',
} satisfies Messages
