import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { alphabets } from '../../../test/alphabets.js'
import { after, solve, start } from '../../../test/play.js'
import { checkWord, getView } from '../../index.js'
import { languages } from '../../languages/index.js'
import { readWordList } from '../../lists/index.js'
import { words as englishWords } from '../../words/en.js'
import { alphabetFor, english, french, russian, spanish } from '../index.js'

const guess = (list) => alphabetFor(list.split(' '))

test.each([
  ['en', 'cat DOG ISO-9000 🐈'],
  ['en', 'ﬁsh ﬂower'],
  ['fr', 'été école'],
  ['fr', 'crème garçon'],
  ['fr', 'déjà voilà où'],
  ['fr', 'cœur'],
  ['fr', 'e\u0301te\u0301'],
  ['es', 'niño'],
  ['es', 'árbol camión pingüino'],
  ['pt', 'pão'],
  ['pt', 'água você'],
  ['it', 'lunedì però'],
  ['it', 'città caffè perché'],
  ['nl', 'België ijs café'],
  ['de', 'Käse Löwe'],
  ['de', 'Tür'],
  ['de', 'STRAẞE'],
  ['sv', 'båt'],
  ['sv', 'häst björn räv'],
  ['pl', 'żółw'],
  ['tr', 'kuş ayı'],
  ['tr', 'İNEK KIZ'],
  ['tr', 'çöl üzüm'],
  ['ru', 'кот собака'],
  ['ru', 'ЁЖ МЫШЬ'],
  ['ru', 'молоко\u0301'],
  ['uk', 'кіт собака'],
  ['uk', 'м’яч вода'],
  ['el', 'σκύλος ΓΑΤΑ'],
  ['cs', 'Řeka kůň'],
  ['ro', 'şcoală ţară'],
  ['tr', 'kâğıt'],
  ['vi', 'Việt'],
  ['sr', 'Ђак ЉУДИ'],
  ['ar', 'كَلْب قطة'],
  ['fa', 'کتاب'],
  ['fa', 'كتاب گربه'],
  ['hi', 'किताब'],
  ['pa', 'ਕਿਤਾਬ'],
  ['ja', 'ラーメン'],
  ['ko', '나무'.normalize('NFD')],
  ['he', 'כלב ירח שלום'],
  ['he', 'שָׁלוֹם מֶלֶךְ'],
])('takes %s for "%s"', (lang, list) => {
  expect(guess(list).lang).toBe(lang)
})

test('reads the word of an object, and not its hint', () => {
  expect(alphabetFor([{ word: 'niño', hint: 'ребёнок' }, 'gato'])).toBe(spanish)
})

test('passes over what is no word', () => {
  expect(alphabetFor([])).toBe(english)
  expect(alphabetFor([null, {}, { word: 7 }, '', '123', 'ñ'.repeat(201), 'кот'])).toBe(russian)
})

describe('a stray foreign word', () => {
  test.each(['café', 'piñata', 'über', 'İstanbul'])('"%s" leaves an English list English', (stray) => {
    expect(alphabetFor([...englishWords, stray])).toBe(english)
    expect(guess(`cow sheep horse fish pony ${stray}`)).toBe(english)
  })

  test('counts as one, however many accents it has', () => {
    expect(alphabetFor(['owl', 'polar bear', 'whale', 'fox', 'crème brûlée'])).toBe(english)
    expect(guess('chat chien école maison pomme')).toBe(french)
  })

  test('leaves a French list French', () => {
    expect(guess('crème garçon forêt chat chien piñata')).toBe(french)
  })

  test('is not mistaken for the one accent of a short Spanish list', () => {
    expect(guess('gato perro rey idea niño')).toBe(spanish)
  })

  test('in another script gets only the keys that it needs, in a row of their own', () => {
    const alphabet = guess('кот ёж мышь собака слон DVD')
    expect(alphabet).toEqual({
      lang: 'ru',
      letters: [...russian.letters, 'd', 'v'],
      rows: [...russian.rows, ['d', 'v']],
    })
  })
})

test.each(languages)('takes $name for its whole pack', async ({ code }) => {
  const { words } = await import(`../../words/${code}.ts`)
  expect(alphabetFor(words)).toBe(alphabets.find(({ lang }) => lang === code))
})

test.each([
  ['hr', 'kuća mleko reka čovek đak nedelja lepo sneg škola ljubav'],
  ['sw', 'kitabu mwalimu shule maji chakula nyumba mtoto rafiki gari simba ndege mlango meza kiti jua'],
  ['id', 'rumah sekolah makan kucing burung jendela pohon bunga teman keluarga buku meja kursi hujan matahari'],
  ['en', 'pizza pasta banana mango taxi piano radio kiwi zebra panda koala gorilla'],
])('takes %s for the Latin letters of "%s"', (lang, list) => {
  expect(guess(list).lang).toBe(lang)
})

test('a Japanese list stays Japanese with kanji in it, and a Chinese one is not', () => {
  expect(guess('学校 ねこ 犬 食べる')).toMatchObject({ lang: 'ja', letters: expect.arrayContaining([...'あ学校犬']) })
  expect(guess('学校 熊猫').lang).toBe('und')
})

describe('a declared language', () => {
  const declaring = (lang, list) => alphabetFor({ words: list.split(' '), lang }).lang

  test.each([
    ['cs', 'cs', 'pes les kolo'],
    ['nb_NO', 'nb', 'hund kat hest æble'],
    ['gl', 'gl', 'niño árbol gato'],
    ['sr@latin', 'hr', 'pas konj žaba'],
    ['sr', 'sr', 'пас коза'],
  ])('"%s" is believed', (lang, expected, list) => {
    expect(declaring(lang, list)).toBe(expected)
  })

  test.each([
    ['en', 'uk', 'кіт собака їжак'],
    ['en', 'sv', 'häst björn räv får älg katt hund kanin sköldpadda fjäril'],
    ['tlh', 'es', 'niño árbol'],
  ])('"%s" gives way to %s where the words contradict it', (lang, expected, list) => {
    expect(declaring(lang, list)).toBe(expected)
  })

  test('comes from the locale of the column of words in KVTML, and from the top of JSON', () => {
    const kvtml = `<kvtml><identifiers><identifier><locale>sk</locale></identifier><identifier><locale>fi</locale>
      </identifier></identifiers><entries><entry><translation><text>pes</text></translation>
      <translation><text>koira</text></translation></entry></entries></kvtml>`
    expect(alphabetFor(readWordList(kvtml)).lang).toBe('sk')
    expect(alphabetFor(readWordList(kvtml, { wordColumn: 2 })).lang).toBe('fi')
    expect(readWordList('{ "language": "sl", "words": ["pes", "konj"] }').lang).toBe('sl')
    expect(readWordList('{ "language": "jaz", "dog": "pes" }')).not.toHaveProperty('lang')
  })
})

describe('an unknown language', () => {
  test('in Latin letters gets a to z and its own', () => {
    expect(guess('Ĉevalo ŝafo').letters.join('')).toBe('abcĉdefghijklmnopqrsŝtuvwxyz')
  })

  test.each([
    ['Armenian', 'Կատու', 'ltr', 'աբգդեֆ'],
    ['Georgian', 'კატა', 'ltr', 'აბგდჰ'],
    ['Thai', 'แมว', 'ltr', 'กขคงฮ'],
    ['Tamil', 'பூனை', 'ltr', 'அகஙசவ'],
    ['Kazakh', 'мысық', 'ltr', 'абвгқ'],
    ['Urdu', 'ٹوپی', 'rtl', 'ابپگٹ'],
    ['Chinese', '熊猫', 'ltr', '人大水熊'],
    ['Syriac', 'ܫܠܡܐ', 'rtl', 'ܒܓܕ'],
  ])("such as %s gets its script's letters for one word, and can be lost", (_, word, dir, some) => {
    const alphabet = guess(word)
    expect(alphabet).toMatchObject({ lang: 'und', dir, letters: expect.arrayContaining([...some]) })
    const { moves } = getView(after(start(word, { alphabet, maxWrong: 99 }), ...[...alphabet.letters].reverse()))
    const misses = alphabet.letters.filter((key) => !moves.some(({ letter, hit }) => letter === key && hit))
    expect(misses.length).toBeGreaterThanOrEqual(20)
    expect(after(start(word, { alphabet }), ...misses).losses).toBe(1)
  })

  test('with vowel signs shows them on the blanks, and counts them', () => {
    const dealt = start('বিড়াল', { alphabet: guess('বিড়াল') })
    expect(getView(dealt).slots.map(({ signs }) => signs)).toEqual(['ি', 'া', undefined])
    expect(after(dealt, solve('বুড়োল')).wins).toBe(0)
  })
})

test('finds every letter of any list', () => {
  const tricky = fc.constantFrom(...'aIİıßẞœĳŉǅΣςΐᾳёїשךכﬁﻻำ𝐀𐐀ʼ学ᚠি가ᄀ\u0301\u0323\u05b8\u200d🏽')
  const word = fc.string({ unit: fc.oneof(tricky, fc.string({ unit: 'binary', maxLength: 1 })), maxLength: 6 })
  const context = fc.constantFrom('', 'cat', 'ayı', 'кот', 'γάτα', 'כלב', 'Füße', '학교', 'किताब', 'ねこ', 'แมว', 'أسد')
  const property = fc.property(fc.array(word, { maxLength: 4 }), context, (strays, common) => {
    const list = [...strays, ...Array(80).fill(common)]
    const alphabet = alphabetFor(list)
    for (const text of [...strays, common]) expect([undefined, 'no-letters']).toContain(checkWord(text, alphabet)?.code)
  })
  fc.assert(property, { seed: 14, numRuns: 400 })
})
