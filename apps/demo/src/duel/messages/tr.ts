import type { Messages } from './en.js'

export default {
  player: 'Oyuncu {number}',
  name: '{number}. oyuncunun adı',
  score: 'Skor',
  reset: 'Skoru sıfırla',
  rule: 'Sırayla oynayın. Bilinen her kelime bir puandır.',
  choose: '{name}, bir kelime seç',
  lookAway: '{name}, bakma!',
  secret: 'Gizli kelime veya ifade',
  hint: 'İpucu (isteğe bağlı)',
  show: 'Yazdığımı göster',
  start: 'Tahmine başla',
  link: 'Bağlantı olarak gönder',
  linkNote: 'Bu bağlantıyı açan senin kelimenle oynar. Kelime bir bakışta okunmaz ama şifreli de değildir.',
  copyLink: 'Bağlantıyı kopyala',
  guessing: 'tahmin ediyor',
  swap: 'Rolleri değiştir',
  'no-letters': 'En az bir harf içeren bir kelime yaz.',
  'word-too-long': 'Bu çok uzun. En çok {max} karakter kullan.',
  'unplayable-letter': '“{letter}” bu dilin tuşlarında yok. Kelimeyi ya da ayarlardan dili değiştir.',
} satisfies Messages
