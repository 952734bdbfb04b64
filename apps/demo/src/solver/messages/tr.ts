import type { Messages } from './en.js'

export default {
  thinking: 'Düşünüyorum…',
  best: 'En iyi harf',
  odds: 'Olasılık: {odds}',
  fitting: 'Uyan kelime: {count}',
  unknown: 'Bildiğim hiçbir kelime uymuyor; harf kalıplarına bakıyorum.',
  yourGuess: 'Tahminin',
  words: 'Uyan kelime',
  hit: 'kelimede var',
  miss: 'kelimede yok',
  method:
    'Olasılık, uyan kelimeler içinde o harfi içerenlerin payıdır. Koç ne kelimeyi ne de ipucunu görür. Kazanmak için oynar, bu yüzden harfi her zaman en olası harf değildir.',
  think: 'Aklından bir kelime tut',
  rules: 'Ben harf sorarım, sen yerlerini işaretlersin. Â, î ve û şapkasız sayılır.',
  length: 'Kaç harfli?',
  start: 'Başla',
  question: 'Kelimende {letter} var mı?',
  mark: 'Geçtiği her yeri işaretle.',
  place: '{number}. yer',
  yes: 'Evet, işaretledim',
  no: 'Hayır',
  undo: 'Geri al',
  another: 'Başka kelime',
  found: 'Kelimeni buldum!',
  beaten: 'Sen kazandın! Canım kalmadı.',
  noLetterLeft: 'Bütün harfleri sordum, demek ki bir cevap yanlış. Onu geri al.',
} satisfies Messages
