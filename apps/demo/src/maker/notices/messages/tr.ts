import type { Messages } from './en.js'

export default {
  'file-too-large': 'Liste {megabytes} MB’tan büyük. Daha küçük listelere bölün.',
  'nested-too-deep': 'Dosyada çok fazla iç içe düzey var (sınır: {max}). Daha düz bir liste kullanın.',
  'spreadsheet-file':
    'Bu bir elektronik tablo ({format}). CSV olarak kaydedin ya da hücrelerini kopyalayıp buraya yapıştırın.',
  'document-file': 'Bu bir belge ({format}). İçindeki kelimeleri kopyalayıp buraya yapıştırın.',
  'picture-file': 'Bu bir resim ({format}). Kelimeleri buraya, her satıra bir tane yazın.',
  'anki-package': 'Bu bir Anki paketi. Anki’de desteyi düz metin notlar olarak dışa aktarın.',
  'unsupported-file': 'Bu tür dosyalar ({format}) okunamıyor. Düz metin, CSV, JSON ya da KVTML 2 kullanın.',
  'not-text': 'Bu dosya metin değil. Listeyi UTF-8 ile düz metin ya da CSV olarak kaydedin.',
  'unreadable-file': 'Bu dosya açılamadı. Yeniden seçin.',
  'broken-file': 'Dosyanın ({format}) {line}. satırında hata var. Düzeltin ya da dosyayı yeniden dışa aktarın.',
  'empty-list': 'Kelime bulunamadı. Her satıra bir kelime ya da ifade yazın.',
  'unknown-column': 'Seçilen sütun artık listede yok. Başka birini seçin.',
  'invalid-option': 'Bu seçim listeye uymuyor. Başka sütunlar ya da başka bir ayırıcı seçin.',
  'guessed-encoding': 'Metin {encoding} olarak okundu. “{sample}” yanlış görünüyorsa dosyayı UTF-8 olarak kaydedin.',
  'garbled-text':
    'Bazı harfler dosya okunmadan önce kaybolmuş, örneğin “{sample}”. Aslını yeniden UTF-8 olarak kaydedin.',
  'unclosed-quote': '{line}. satırdaki tırnak kapanmadığı için metin olarak okundu. Kapatın ya da silin.',
  'guessed-separator': '“{sample}” gibi satırlar “{separator}” işaretinden bölündü. Yanlışsa başka bir ayırıcı seçin.',
  'unsplit-lines': '“{sample}” gibi satırlar bölünmedi. Bölmek için ayırıcı olarak “{separator}” seçin.',
  'several-per-line': '“{sample}” gibi satırlar birkaç kelime olarak okundu. Yanlışsa kelime sütununu seçin.',
  'hint-on-next-line':
    '“{sample}” gibi her ikinci satır, üstteki satırın ipucu olarak okundu. Yanlışsa her girdiyi tırnak içine alın.',
  'guessed-heading': '{line}. satır, “{sample}”, başlık olarak okundu. Bir kelimeyse listenin sonuna taşıyın.',
  'guessed-columns': 'Kelimeler “{sample}” ile başlayan {column}. sütundan alındı. Yanlışsa sütunları seçin.',
  'category-first': 'Kelimelerin önündeki “{sample}” gibi yazılar kategori olarak okundu. Yanlışsa sütunları seçin.',
  'column-per-category':
    'Her sütun “{sample}” gibi bir kelime kategorisi olarak okundu. Yanlışsa kelime sütununu seçin.',
  'repeated-word': '“{word}” zaten {firstLine}. satırda var.',
  'repeated-row': '“{word}” zaten listede var.',
  'missing-word': 'Bu girdide kelime yok. Bir kelime ekleyin ya da başka bir kelime sütunu seçin.',
  'no-letters': '“{word}” içinde tahmin edilecek harf yok.',
  'word-too-long': 'Kelime {max} karakterden uzun. Daha kısa bir kelime kullanın.',
  'not-an-entry': 'Bu, kelime olarak değil, başlık ya da not olarak okundu.',
  'unplayable-letter': 'Seçilen alfabede “{letter}” yok. Kelimeyi düzenleyin ya da başka bir alfabe seçin.',
  'invalid-word': 'Bu girdi bir kelime değil. Düzenleyin ya da çıkarın.',
  'invalid-alphabet': 'Bu alfabeyle oynanamıyor. Başka birini seçin.',
} satisfies Messages
