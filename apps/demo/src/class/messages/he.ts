import type { Messages } from './en.js'

export default {
  badLink: 'הקישור לא נפתח',
  pasteLink: 'הדביקו כאן את הקישור כולו',
  round: 'מילה {number} מתוך {total}',
  summary: 'סיכום',
  score: 'ניצחונות: {won} מתוך {total}',
  unplayed: 'טרם שוחקו: {count}',
  replay: 'חזרה {number}',
  name: 'השם שלך',
  word: 'מילה',
  result: 'תוצאה',
  misses: 'טעויות',
  wrongLetters: 'אותיות שגויות',
  won: 'ניצחון',
  lost: 'הפסד',
  gaveUp: 'הפסד (ויתור)',
  copy: 'העתקת הסיכום',
  replayLost: 'חזרה על המילים שלא נוחשו',
  restart: 'התחלה מחדש',
  restartWarning: 'התחלה מחדש מוחקת את התוצאות האלה.',
} satisfies Messages
