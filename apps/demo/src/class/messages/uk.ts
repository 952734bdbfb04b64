import type { Messages } from './en.js'

export default {
  badLink: 'Це посилання не відкривається',
  pasteLink: 'Встав сюди посилання повністю',
  round: 'Слово {number} з {total}',
  summary: 'Підсумки',
  score: 'Відгадано: {won} з {total}',
  unplayed: 'Ще не зіграно: {count}',
  replay: 'Повторення {number}',
  name: 'Твоє ім’я',
  word: 'Слово',
  result: 'Результат',
  misses: 'Помилки',
  wrongLetters: 'Хибні літери',
  won: 'Відгадано',
  lost: 'Не відгадано',
  gaveUp: 'Не відгадано (відмова)',
  copy: 'Скопіювати підсумки',
  replayLost: 'Повторити невідгадані слова',
  restart: 'Почати спочатку',
  restartWarning: 'Якщо почати спочатку, ці результати зітруться.',
} satisfies Messages
