import { hebrew } from 'hangman-core/alphabets'
import type { Labels, Locale } from '../locale.js'

/** Hebrew, right to left. Model-written, and not reviewed by a native speaker. */
export const he: Locale & { labels: Labels } = {
  lang: 'he',
  alphabet: hebrew,
  labels: {
    game: 'נחשו את המילה',
    keyboard: 'אותיות',
    wins: 'ניצחונות',
    losses: 'הפסדים',
    lives: 'חיים',
    figure: 'טעויות: {wrong} מתוך {maxWrong}',
    word: 'המילה: {pattern}',
    blank: 'ריק',
    space: 'רווח',
    hit: '{letter}: נמצאת במילה',
    miss: '{letter}: לא נמצאת במילה',
    missed: '{letter} (לא נוחשה)',
    wrongWord: '{word}: זו לא המילה',
    dealt: 'מילה חדשה. מספר האותיות: {count}',
    livesLeft: 'חיים שנותרו: {lives}',
    answer: 'המילה הייתה {word}',
    won: 'ניצחת!',
    lost: 'הפסדת',
    loading: 'בטעינה…',
    error: 'אין מילה למשחק',
    picture: 'רמז בתמונה',
    showHint: 'הצגת רמז',
    giveUp: 'ויתור',
    newWord: 'מילה חדשה',
    tryAgain: 'ניסיון נוסף',
    playAgain: 'משחק חדש',
    reveal: 'חשיפת אות (במחיר חיים)',
    solveField: 'המילה כולה',
    solve: 'פתרון',
  },
}
