import { expect, test } from 'vitest'
import { readWordList } from '../index.js'
import { clean, read } from './read.test.support.js'

test.each([
  'word,hint\ncat,purrs\ndog,"barks, loudly"',
  'cat,purrs\ndog,"barks, loudly"',
  'WORD;HINT\r\ncat;purrs\r\n;\r\ndog;barks, loudly\r\n;\r\n',
  '\ufeffsep=;\nword;hint\ncat;purrs\ndog;barks, loudly',
  '"Word" , "Hint"\n "cat" , "purrs" \n dog , "barks, loudly"',
  'word,hint\ncat,purrs\ndog,barks, loudly',
  'word,hint\ncat,purrs\ndog,"barks,\nloudly"',
  'Class 4b,,\nAutumn term,,\n,,\nWord,Hint,\ncat,purrs,\ndog,"barks, loudly",',
  'Exported on,2024-05-01,\n\nword,hint,id\ncat,purrs,1\ndog,"barks, loudly",2',
  ',,\n,Word,Hint\n,cat,purrs\n,dog,"barks, loudly"',
  'Clue\tAnswer\npurrs\tcat\nbarks, loudly\tdog',
  '#,Spelling word,Word level,Meaning (English),Example\n1,cat,basic,purrs,A cat.\n2,dog,basic,"barks, loudly",A dog.',
  'word_id,targetWord,definition\nw01,cat,purrs\nw02,dog,"barks, loudly"',
  'w01\tcat\tpurrs\nw02\tdog\tbarks, loudly',
  'english,español,page\ncat,purrs,1\ndog,"barks, loudly",1',
  'Key,Value\ncat,purrs\ndog,"barks, loudly"',
  'Column 1,Column 2\ncat,purrs\ndog,"barks, loudly"',
  'Term,Clue,Term,Clue\ncat,purrs,dog,"barks, loudly"',
  'cat,purrs,,dog,"barks, loudly"\n,,,,\nCAT,again,,,',
  'Word,Example,English\ncat,The cat sat.,purrs\ndog,Dogs run and a dog digs.,"barks, loudly"',
  'word,hint\ncat,purrs\nword,hint\ndog,"barks, loudly"',
])('reads %j like a clean file', (text) => {
  expect(read(text)).toEqual(clean('cat|purrs', 'dog|barks, loudly'))
})

test.each([
  'Category,Hint,Word',
  'Categoría,Pista,Palabra',
  'Catégorie,Indice,Mot',
  'Kategorie,Hinweis,Wort',
  'Categoria,Dica,Palavra',
  'Categoria,Indizio,Parola',
  'Categorie,Aanwijzing,Woord',
  'Kategori,Ledtråd,Ord',
  'Kategoria,Podpowiedź,Słowo',
  'KATEGORİ,İPUCU,KELİME',
  'Категория,Подсказка,Слово',
  'Категорія,Підказка,Слово',
  'Κατηγορία,Υπόδειξη,Λέξη',
  'קטגוריה,רמז,מילה',
  'الفئة,تلميح,الكلمة',
  'Категория,Подсказка,Дума',
  'Categoria,Pista,Paraula',
  'Kategorie,Nápověda,Slovo',
  'Emne,Ledetråd,Ord',
  'Teema,Vihje,Sõna',
  'دسته,راهنما,کلمه',
  'Aihe,Vihje,Sana',
  'Catagóir,Leid,Focal',
  'श्रेणी,संकेत,शब्द',
  'Kategorija,Natuknica,Riječ',
  'Kategória,Segítség,Szó',
  'Kategori,Petunjuk,Kata',
  'カテゴリー,ヒント,単語',
  '주제,힌트,단어',
  'Kategorija,Užuomina,Žodis',
  'Kategorija,Norāde,Vārds',
  'ਸ਼੍ਰੇਣੀ,ਸੰਕੇਤ,ਸ਼ਬਦ',
  'Categorie,Indiciu,Cuvânt',
  'Kategória,Pomôcka,Slovo',
  'Kategorija,Namig,Beseda',
  'Категорија,Значење,Реч',
  'Mada,Kidokezo,Neno',
  'Chủ đề,Gợi ý,Từ vựng',
])('knows the header %s in any case', (header) => {
  for (const written of [header, header.toUpperCase(), header.toLowerCase()]) {
    expect(read(`${written}\nPets,purrs,cat`)).toEqual(clean('cat|purrs|Pets'))
  }
})

test.each([
  ['Word\ncat\ndog', ['cat', 'dog']],
  ['Week 3 spelling\n\nPalabra\ngato\nperro', ['gato', 'perro']],
  ['word\n"Easy come, easy go"\n"Say ""cheese"""', ['Easy come, easy go', 'Say "cheese"']],
  ['word\n"ice\ncream"\npie', ['ice cream', 'pie']],
  ['angličtina;čeština\ndog;pes\ncat;kočka', ['dog|pes', 'cat|kočka']],
  ['英語\t日本語\ndog\tいぬ\ncat\tねこ', ['dog|いぬ', 'cat|ねこ']],
  ['tú,you\nella,she', ['tú|you', 'ella|she']],
  ['focal\nlens\nprism', ['focal', 'lens', 'prism']],
  ['hi,ahoj\nbye,čau', ['hi|ahoj', 'bye|čau']],
  ['Français,French\ndessin,art', ['Français|French', 'dessin|art']],
  ['Word,Clue\nuno,1\ndos,2', ['uno|1', 'dos|2']],
  ['Word,Example\nhen,A ___ lays eggs.', ['hen|A ___ lays eggs.']],
  ['fruit,fruta\nbook,libro', ['fruit|fruta', 'book|libro']],
  ['word,category\ncat,Pets\noak,Trees', ['cat||Pets', 'oak||Trees']],
  ['word,difficulty\ncat,easy\nlynx,hard', ['cat', 'lynx']],
  ['word,hint,category\ncat,small, furry,Pets', ['cat|small, furry|Pets']],
  ['cat,purrs,Pets\ndog,barks,Pets\noak,tall,Trees', ['cat|purrs|Pets', 'dog|barks|Pets', 'oak|tall|Trees']],
  ['cat,gato\nword,palabra\nhint,pista', ['cat|gato', 'word|palabra', 'hint|pista']],
  ['cat,gato\nanswer,respuesta\nquestion,pregunta', ['cat|gato', 'answer|respuesta', 'question|pregunta']],
  ['term: a part of the school year\nexam: a test', ['term|a part of the school year', 'exam|a test']],
  ['English,inglés\nFrench,francés\nGreek,griego', ['English|inglés', 'French|francés', 'Greek|griego']],
])('tells the header from the entries in %j', (text, words) => {
  expect(read(text)).toEqual(clean(...words))
})

test('says which line each entry that is left out is on, and why', () => {
  const text = `My list\nword,hint\ncat,"two\nlines"\n\nCAT,again\n,no word\n42,a number\n${'a'.repeat(201)},long\n#N/A,failed`
  const { words, skipped } = readWordList(text)
  expect(words).toEqual([{ word: 'cat', hint: 'two lines' }])
  expect(skipped.map(({ line, code, params }) => [line, code, params])).toEqual([
    [1, 'not-an-entry', {}],
    [6, 'repeated-word', { word: 'CAT', firstLine: 3 }],
    [7, 'missing-word', {}],
    [8, 'no-letters', { word: '42' }],
    [9, 'word-too-long', { max: 200 }],
    [10, 'missing-word', {}],
  ])
  expect(skipped[1]).toMatchObject({ text: 'CAT,again', message: '"CAT" is already on line 3.' })
})

test('a repeat is found in any case and any spelling of its accents, but other accents make another word', () => {
  expect(read('οδός\nΟΔΌΣ\ncafé\nCAFE\u0301\ncafe\nİzmir\nizmir').words).toEqual(['οδός', 'café', 'cafe', 'İzmir'])
})
