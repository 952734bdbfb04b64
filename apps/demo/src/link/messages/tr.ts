import type { Messages } from './en.js'

export default {
  cut: 'Bu bağlantının sonu eksik. Bağlantının tamamını kopyala ya da yeniden iste.',
  damaged: 'Bu bağlantı yolda bozulmuş. Yeniden iste.',
  newer: 'Bu bağlantı sitenin daha yeni bir sürümüyle yapılmış. İnternete bağlan ve sayfayı yenile.',
  'too-large': 'Bu oyun 1 MB’tan büyük, bir bağlantıya sığmaz. Listesi daha küçük listelere bölünmeli.',
  'too-many-keys':
    'Bu oyun {max} tuştan fazlasını gerektiriyor. Daha küçük bir alfabe ya da daha kısa bir liste gerekli.',
} satisfies Messages
