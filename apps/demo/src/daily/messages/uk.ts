import type { Messages } from './en.js'

export default {
  statistics: 'Статистика',
  played: 'Зіграно',
  won: 'Перемоги',
  streak: 'Поточна серія',
  best: 'Найкраща серія',
  chart: 'Ігри за кількістю помилок',
  lost: 'Поразки',
  share: 'Поділитися',
  tomorrow: 'Одне слово на день, спільне для всіх. Наступне з’явиться опівночі.',
  newDay: 'Почався новий день.',
  playNew: 'Сьогоднішнє слово',
} satisfies Messages
