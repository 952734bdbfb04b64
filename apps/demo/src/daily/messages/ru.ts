import type { Messages } from './en.js'

export default {
  statistics: 'Статистика',
  played: 'Сыграно',
  won: 'Победы',
  streak: 'Текущая серия',
  best: 'Лучшая серия',
  chart: 'Игры по числу ошибок',
  lost: 'Поражения',
  share: 'Поделиться',
  tomorrow: 'Одно слово в день, общее для всех. Следующее появится в полночь.',
  newDay: 'Начался новый день.',
  playNew: 'Сегодняшнее слово',
} satisfies Messages
