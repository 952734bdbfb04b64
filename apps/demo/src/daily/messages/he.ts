import type { Messages } from './en.js'

export default {
  statistics: 'סטטיסטיקה',
  played: 'משחקים',
  won: 'ניצחונות',
  streak: 'רצף נוכחי',
  best: 'רצף שיא',
  chart: 'משחקים לפי טעויות',
  lost: 'הפסדים',
  share: 'שיתוף',
  tomorrow: 'מילה אחת ביום, זהה לכולם. הבאה תגיע בחצות.',
  newDay: 'יום חדש התחיל.',
  playNew: 'למילה של היום',
} satisfies Messages
