import { russian } from 'hangman-core/alphabets'
import type { Labels, Locale } from '../locale.js'

/** Russian. Model-written, and not reviewed by a native speaker. */
export const ru: Locale & { labels: Labels } = {
  lang: 'ru',
  alphabet: russian,
  labels: {
    game: 'Угадай слово',
    keyboard: 'Буквы',
    wins: 'Победы',
    losses: 'Поражения',
    lives: 'Жизни',
    figure: 'Ошибки: {wrong} из {maxWrong}',
    word: 'Слово: {pattern}',
    blank: 'пропуск',
    space: 'пробел',
    hit: '{letter}: есть в слове',
    miss: '{letter}: нет в слове',
    missed: '{letter} (не угадана)',
    wrongWord: '{word}: не то слово',
    dealt: 'Новое слово. Букв: {count}',
    livesLeft: 'Осталось жизней: {lives}',
    answer: 'Загаданное слово: {word}',
    won: 'Победа!',
    lost: 'Поражение',
    loading: 'Загрузка…',
    error: 'Нет слова для игры',
    picture: 'Подсказка-картинка',
    showHint: 'Подсказка',
    giveUp: 'Сдаться',
    newWord: 'Новое слово',
    tryAgain: 'Повторить',
    playAgain: 'Играть снова',
    reveal: 'Открыть букву (−1 жизнь)',
    solveField: 'Слово целиком',
    solve: 'Ответить',
  },
}
