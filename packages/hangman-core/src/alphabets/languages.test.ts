import { expect, test } from 'vitest'
import { after, guess, pattern, start } from '../../test/play.js'
import { checkWord } from '../index.js'
import * as entry from './index.js'

const { alphabetFor: _, ...alphabets } = entry
const AZ = 'abcdefghijklmnopqrstuvwxyz'
const QWERTY = 'qwertyuiop asdfghjkl zxcvbnm'

const play = (name, word, guesses) => after(start(word, { alphabet: alphabets[name] }), ...[...guesses].map(guess))

test.each([
  ['english', AZ, QWERTY],
  ['spanish', AZ + 'ñ', 'qwertyuiop asdfghjklñ zxcvbnm'],
  ['french', AZ, 'azertyuiop qsdfghjklm wxcvbn'],
  ['german', AZ + 'äöüß', 'qwertzuiopü asdfghjklöä yxcvbnmß'],
  ['portuguese', AZ, QWERTY],
  ['italian', AZ, QWERTY],
  ['dutch', AZ, QWERTY],
  ['swedish', AZ + 'åäö', 'qwertyuiopå asdfghjklöä zxcvbnm'],
  ['polish', AZ + 'ąćęłńóśźż', `${QWERTY} ąćęłńóśźż`],
  ['turkish', AZ + 'çğıöşü', 'qwertyuıopğü asdfghjklşi zxcvbnmöç'],
  ['russian', 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя', 'йцукенгшщзхъ фывапролджэ ячсмитьбюё'],
  ['ukrainian', 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя', 'йцукенгшщзхї фівапролджє ґячсмитьбю'],
  ['greek', 'αβγδεζηθικλμνξοπρστυφχψω', 'ερτυθιοπ ασδφγηξκλ ζχψωβνμ'],
  ['hebrew', 'אבגדהוזחטיכלמנסעפצקרשת', 'פוטארק לחיעכגדש תצמנהבסז'],
])('%s has the keys and the rows that it was released with', (name, keys, layout) => {
  const { lang, dir, letters, rows } = alphabets[name]
  expect(letters).toEqual([...keys].sort(new Intl.Collator(lang).compare))
  expect(dir).toBe(name === 'hebrew' ? 'rtl' : undefined)
  expect(rows.map((row) => row.join('')).join(' ')).toBe(layout)
})

test.each([
  ['spanish', 'áéíóúü', 'aeiouu'],
  ['french', 'àâçéèêëîïôùûüÿ', 'aaceeeeiiouuuy'],
  ['portuguese', 'áàâãçéêíóôõú', 'aaaaceeiooou'],
  ['italian', 'àèéìòù', 'aeeiou'],
  ['dutch', 'áéèëïóöü', 'aeeeioou'],
  ['swedish', 'éà', 'ea'],
  ['turkish', 'âîû', 'aiu'],
  ['greek', 'άέήίόύώϊϋΐΰς', 'αεηιουωιυιυσ'],
  ['hebrew', 'ךםןףץ', 'כמנפצ'],
  ['english', 'łøñ', 'lon'],
])('in %s, %s are found by %s, and play those keys', (name, letters, keys) => {
  for (const [index, letter] of [...letters].entries()) {
    expect(pattern(play(name, letter, keys[index]))).toBe(letter)
    expect(play(name, keys[index], letter).wins).toBe(1)
  }
})

test.each([
  ['spanish', 'niño', 'n', 'n___'],
  ['spanish', 'nin\u0303o', 'Ñ', '__ñ_'],
  ['french', 'cœur', 'e', '__e__'],
  ['french', 'Œuf', 'oe', 'OE__'],
  ['french', 'ex æquo', 'a', '__ a____'],
  ['german', 'Füße', 'us', '____'],
  ['german', 'Straße', 'ẞ', '____ß_'],
  ['german', 'Straße', ['SS'], '______'],
  ['dutch', 'ĳs', 'j', '_j_'],
  ['polish', 'łódź', 'loz', '____'],
  ['turkish', 'ışık izi', 'I', 'ı_ı_ ___'],
  ['turkish', 'IŞIK İZİ', 'i', '____ İ_İ'],
  ['turkish', 'yağ', 'g', '___'],
  ['russian', 'ёжик йод', 'еи', '__и_ ___'],
  ['russian', 'молоко\u0301', 'о', '_о_о_о\u0301'],
  ['ukrainian', "м'яч м’яч мʼяч", 'м', "м'__ м’__ мʼ__"],
  ['ukrainian', 'ґанок їжі', 'гі', '_____ __і'],
  ['greek', 'σκύλος', 'Σ', 'σ____ς'],
  ['hebrew', 'שָׁלוֹם', 'ומ', '__וֹם'],
  ['hebrew', 'ג׳ירפה', 'ג', 'ג׳____'],
])('in %s, "%s" after %s shows "%s"', (name, word, guesses, shown) => {
  expect(pattern(play(name, word, guesses))).toBe(shown)
})

test('a letter of the neighbouring language is refused', () => {
  expect(checkWord('їжак', alphabets.russian)?.code).toBe('unplayable-letter')
  expect(checkWord('мышь', alphabets.ukrainian)?.code).toBe('unplayable-letter')
})

test('a tag with an underscore keeps its letter case', () => {
  const alphabet = { ...alphabets.turkish, lang: 'tr_TR' }
  expect(after(start('ı', { alphabet }), 'I').wins).toBe(1)
})
