import type { Messages } from './en.js'

export default {
  badLink: 'Bu bağlantı açılmıyor',
  pasteLink: 'Bağlantının tamamını buraya yapıştır',
  round: 'Kelime {number} / {total}',
  summary: 'Özet',
  score: 'Kazanılan: {won} / {total}',
  unplayed: 'Henüz oynanmayan: {count}',
  replay: 'Tekrar {number}',
  name: 'Adın',
  word: 'Kelime',
  result: 'Sonuç',
  misses: 'Hata',
  wrongLetters: 'Yanlış harfler',
  won: 'Kazanıldı',
  lost: 'Kaybedildi',
  gaveUp: 'Kaybedildi (pes)',
  copy: 'Özeti kopyala',
  replayLost: 'Kaybedilen kelimeleri yeniden oyna',
  restart: 'Baştan başla',
  restartWarning: 'Baştan başlamak bu sonuçları siler.',
} satisfies Messages
