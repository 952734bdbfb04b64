import { ukrainian } from 'hangman-core/alphabets'
import type { Labels, Locale } from '../locale.js'

/** Ukrainian. Model-written, and not reviewed by a native speaker. */
export const uk: Locale & { labels: Labels } = {
  lang: 'uk',
  alphabet: ukrainian,
  labels: {
    game: 'Вгадай слово',
    keyboard: 'Літери',
    wins: 'Перемоги',
    losses: 'Поразки',
    lives: 'Життя',
    figure: 'Помилки: {wrong} з {maxWrong}',
    word: 'Слово: {pattern}',
    blank: 'порожньо',
    space: 'пробіл',
    hit: '{letter}: є у слові',
    miss: '{letter}: немає у слові',
    missed: '{letter} (не вгадано)',
    wrongWord: '{word}: не те слово',
    dealt: 'Нове слово. Літер: {count}',
    livesLeft: 'Залишилося життів: {lives}',
    answer: 'Загадане слово: {word}',
    won: 'Перемога!',
    lost: 'Поразка',
    loading: 'Завантаження…',
    error: 'Немає слова для гри',
    picture: 'Підказка-малюнок',
    showHint: 'Підказка',
    giveUp: 'Здатися',
    newWord: 'Нове слово',
    tryAgain: 'Спробувати ще',
    playAgain: 'Грати знову',
    reveal: 'Відкрити літеру (−1 життя)',
    solveField: 'Слово повністю',
    solve: 'Відповісти',
  },
}
