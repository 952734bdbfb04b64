import { turkish } from 'hangman-core/alphabets'
import type { Labels, Locale } from '../locale.js'

/** Turkish. Model-written, and not reviewed by a native speaker. */
export const tr: Locale & { labels: Labels } = {
  lang: 'tr',
  alphabet: turkish,
  labels: {
    game: 'Kelimeyi bul',
    keyboard: 'Harfler',
    wins: 'Galibiyet',
    losses: 'Yenilgi',
    lives: 'Can',
    figure: 'Hata: {wrong}, sınır: {maxWrong}',
    word: 'Kelime: {pattern}',
    blank: 'gizli',
    space: 'boşluk',
    hit: '{letter}: kelimede var',
    miss: '{letter}: kelimede yok',
    missed: '{letter} (bulunamadı)',
    wrongWord: '{word}: aranan kelime değil',
    dealt: 'Yeni kelime. Harf sayısı: {count}',
    livesLeft: 'Kalan can: {lives}',
    answer: 'Doğru kelime: {word}',
    won: 'Kazandın!',
    lost: 'Kaybettin',
    loading: 'Yükleniyor…',
    error: 'Oynanacak kelime yok',
    picture: 'Resimli ipucu',
    showHint: 'İpucunu göster',
    giveUp: 'Pes et',
    newWord: 'Yeni kelime',
    tryAgain: 'Tekrar dene',
    playAgain: 'Yeniden oyna',
    reveal: 'Harf aç (−1 can)',
    solveField: 'Kelimenin tamamı',
    solve: 'Tahmin et',
  },
}
