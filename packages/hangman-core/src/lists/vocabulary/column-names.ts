/**
 * Common column names, by kind, for the languages that have an alphabet. The lists are model-written.
 * If a name has several words, such as "word type", the kind that is listed first here wins.
 */
export const COLUMN_NAMES = {
  /** Columns that hold neither words nor hints. An example sentence, for instance, reveals the word. */
  other: `id uid uuid guid no nr num number index rank count frequency freq length score points date created updated
    type class pos speech gender article plural pronunciation pron phonetic phonetics ipa transcription example examples
    sentence context usage image img picture photo audio sound url link file source language lang locale options
    choices difficulty level grade tag tags número ejemplo nivel dificultad tipo exemple niveau difficulté nummer
    beispiel artikel wortart schwierigkeit exemplo dificuldade esempio livello voorbeeld exempel nivå lp numer
    przykład poziom sıra örnek seviye номер пример уровень транскрипция приклад рівень αριθμός παράδειγμα επίπεδο מספר
    דוגמה רמה číslo příklad príklad szám példa eksempel esimerkki näide piemērs pavyzdys exemplu primjer primer contoh
    mfano sampla مثال رقم شماره उदाहरण ਉਦਾਹਰਨ 番号 例文 번호 예문`,
  hint: `hint hints clue clues tip tips pista pistas indicio indice indices hinweis hinweise tipp tipps dica dicas
    indizio indizi suggerimento aanwijzing ledtråd ledtrådar podpowiedź podpowiedzi wskazówka ipucu ipuçları подсказка
    подсказки підказка підказки υπόδειξη βοήθεια στοιχείο רמז רמזים nápověda pomôcka segítség ledetråd vihje norāde
    užuomina indiciu namig natuknica nagoveštaj наговештај подсказване leid petunjuk kidokezo gợi تلميح راهنما
    راهنمایی संकेत ਸੰਕੇਤ ヒント 힌트`,
  meaning: `definition definitions def meaning meanings translation translations description desc explanation gloss
    back question riddle prompt synonym synonyms emoji definición significado traducción descripción pregunta ayuda
    sens signification traduction verso aide bedeutung übersetzung beschreibung erklärung frage rückseite definição
    tradução descrição pergunta definizione significato traduzione descrizione domanda definitie betekenis vertaling
    omschrijving beschrijving vraag betydelse översättning beskrivning förklaring fråga definicja znaczenie
    tłumaczenie opis pytanie tanım anlam anlamı çeviri açıklama soru определение значение перевод описание вопрос
    визначення значення переклад опис питання ορισμός σημασία μετάφραση περιγραφή ερώτηση הגדרה פירוש משמעות תרגום
    תיאור שאלה význam překlad preklad jelentés fordítás betydning oversættelse oversettelse merkitys käännös tähendus
    tõlge nozīme tulkojums reikšmė vertimas traducere semnificație značenje prijevod prevod pomen значење превод
    significat traducció ciall aistriúchán arti terjemahan maana tafsiri nghĩa معنى المعنى ترجمة الترجمة معنی ترجمه
    अर्थ अनुवाद ਅਰਥ ਅਨੁਵਾਦ 意味 訳 뜻 의미`,
  category: `category categories topic topics theme themes subject group section unit lesson chapter deck genre
    categoría categorías tema temas grupo unidad lección catégorie leçon kategorie kategorien thema gruppe lektion
    argomento gruppo onderwerp groep kategori ämne grupp kategoria temat grupa konu grup категория категории тема
    группа категорія група κατηγορία θέμα ομάδα קטגוריה נושא קבוצה lekce lekcia lecke emne aihe teema kategooria
    kategorija категорија lecție catagóir mada chủ فئة الفئة موضوع الموضوع دسته श्रेणी विषय ਸ਼੍ਰੇਣੀ ਵਿਸ਼ਾ カテゴリー カテゴリ
    分類 분류 주제`,
  word: `word words wordlist term terms vocabulary vocab headword lemma lema keyword palabra palabras término vocabulario
    mot mots terme vocabulaire wort wörter woerter begriff begriffe vokabel vokabeln palavra palavras termo parola
    parole termine vocabolo woord woorden begrip ord glosa glosor begrepp słowo słowa słówko słówka wyraz hasło termin
    kelime kelimeler sözcük terim слово слова термин термін λέξη λέξεις όρος מילה מלה מילים מונח slovo slova slovíčko
    slovíčka szó szavak sanat sõnad vārds vārdi žodis žodžiai cuvânt cuvinte riječ riječi beseda besede реч речи дума
    думи paraula paraules focail kosakata neno maneno vựng كلمة الكلمة كلمات الكلمات کلمه واژه शब्द ਸ਼ਬਦ 単語 言葉 ことば 단어
    낱말`,
  /** Used for the words if no column has a `word` name. */
  answer: `answer answers solution secret phrase phrases expression idiom front respuesta frase réponse recto antwort lösung
    vorderseite resposta risposta antwoord svar odpowiedź cevap ответ фраза відповідь απάντηση φράση תשובה`,
  /** Used for the words only beside a known name. Some mean "word", but are ordinary words in another language. */
  name: `name names title text entry item value nombre título nom titre titel nome titolo naam namn nazwa isim
    название назва όνομα שם sana sõna focal kata từ reč`,
  /** Words that are ignored inside a column name. */
  filler: `list my the of in part spelling target short new lista liste lijst listesi список λίστα רשימת de di ý`,
}

/** The columns that become the annotation. */
export const NOTE_NAMES = `annotation pronunciation pron phonetic phonetics ipa transcription plural gender pos speech pinyin
  pronunciación género prononciation pluriel aussprache lautschrift wortart genus pronúncia pronuncia plurale uitspraak
  meervoud uttal wymowa okunuş транскрипция транскрипція προφορά הגייה romaji romanization furigana`

export const PICTURE_NAMES = `image images img picture pictures pic photo imagen foto bild imagem immagine afbeelding plaatje
  obrazek zdjęcie resim картинка изображение зображення εικόνα תמונה`

export const SOUND_NAMES = `audio sound recording pronunciation sonido son ton aussprache som suono geluid ljud dźwięk ses
  звук аудио аудіо ήχος צליל שמע`
