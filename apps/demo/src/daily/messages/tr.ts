import type { Messages } from './en.js'

export default {
  statistics: 'İstatistikler',
  played: 'Oynanan',
  won: 'Kazanılan',
  streak: 'Güncel seri',
  best: 'En iyi seri',
  chart: 'Hata sayısına göre oyunlar',
  lost: 'Kayıp',
  share: 'Paylaş',
  tomorrow: 'Günde bir kelime, herkes için aynı. Yenisi gece yarısı gelir.',
  newDay: 'Yeni bir gün başladı.',
  playNew: 'Bugünün kelimesini oyna',
} satisfies Messages
