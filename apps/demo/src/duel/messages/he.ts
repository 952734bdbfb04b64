import type { Messages } from './en.js'

export default {
  player: 'שחקן {number}',
  name: 'השם של שחקן {number}',
  score: 'תוצאה',
  reset: 'איפוס התוצאה',
  rule: 'משחקים בתורות. כל מילה שמנחשים שווה נקודה.',
  choose: '{name}, תורך לבחור מילה',
  lookAway: '{name}, לא להציץ!',
  secret: 'מילה או ביטוי סודיים',
  hint: 'רמז (לא חובה)',
  show: 'הצגת מה שמוקלד',
  start: 'מתחילים לנחש',
  link: 'שליחה כקישור',
  linkNote: 'מי שיפתח את הקישור ישחק במילה שלכם. אי אפשר לקרוא אותה במבט, אבל היא לא מוצפנת.',
  copyLink: 'העתקת הקישור',
  guessing: 'בתור לנחש',
  swap: 'החלפת תפקידים',
  'no-letters': 'הקלידו מילה עם אות אחת לפחות.',
  'word-too-long': 'זה ארוך מדי. אפשר עד {max} תווים.',
  'unplayable-letter': 'האות ״{letter}״ לא נמצאת במקשים של השפה הזאת. שנו את המילה, או את השפה בהגדרות.',
} satisfies Messages
