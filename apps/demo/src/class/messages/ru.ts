import type { Messages } from './en.js'

export default {
  badLink: 'Эта ссылка не открывается',
  pasteLink: 'Вставь сюда ссылку целиком',
  round: 'Слово {number} из {total}',
  summary: 'Итоги',
  score: 'Угадано: {won} из {total}',
  unplayed: 'Ещё не сыграно: {count}',
  replay: 'Повтор {number}',
  name: 'Твоё имя',
  word: 'Слово',
  result: 'Результат',
  misses: 'Ошибки',
  wrongLetters: 'Неверные буквы',
  won: 'Угадано',
  lost: 'Не угадано',
  gaveUp: 'Не угадано (отказ)',
  copy: 'Скопировать итоги',
  replayLost: 'Повторить неугаданные слова',
  restart: 'Начать заново',
  restartWarning: 'Если начать заново, эти результаты сотрутся.',
} satisfies Messages
