import { expect, test } from 'vitest'
import { readWordList } from '../index.js'
import { bytes, clean, read } from './read.test.support.js'

const utf16 = (text) => Buffer.from(text, 'utf16le')

/** Encodes by looking each character up in what the code page's bytes decode to. */
function encode(text, encoding) {
  const chars = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte))
  return Uint8Array.from(text, (char) => chars.indexOf(char))
}

test.each([
  ['Tür', 'cœur'],
  ['кошка', 'собака'],
  ['חתול', 'כלב'],
])('reads %s in every form of Unicode', (...words) => {
  const text = words.join('\r\n')
  const utf32 = new Uint8Array(Uint32Array.from(`\ufeff${text}`, (char) => char.codePointAt(0)).buffer)
  const marked = [text, `\ufeff${text}`].flatMap((form) => [Buffer.from(form), utf16(form), utf16(form).swap16()])
  for (const file of [...marked, utf32]) expect(read(file)).toEqual(clean(...words))
})

test.each([
  ['T\xfcr\nStra\xdfe\n\xc4PFEL', ['Tür', 'Straße', 'ÄPFEL']],
  ['c\x9cur\nl\x92\xe9t\xe9\n\xe0', ['cœur', 'l’été', 'à']],
  ['a\xf1o\n\xbfqu\xe9?\nma\xe7\xe3', ['año', '¿qué?', 'maçã']],
  ['cat \x96 \x93purrs\x94\ndog \x96 it\x92s 5\x80', ['cat|“purrs”', 'dog|it’s 5€']],
])('reads %j as Windows-1252', (text, words) => {
  expect(read(bytes(text))).toEqual(clean(...words))
})

test.each([
  ['windows-1251', 'кошка собака слон'],
  ['windows-1251', 'КОШКА СОБАКА СЛОН'],
  ['windows-1251', 'кіт їжак ведмідь'],
  ['koi8-u', 'кошка собака слон'],
  ['ibm866', 'кошка собака тигр'],
  ['windows-1253', 'γάτα σκύλος ελέφαντας'],
  ['windows-1255', 'חתול כלב אריה שלום'],
  ['windows-1250', 'żółw słoń gęś wąż'],
  ['windows-1254', 'kuş ayı yağmur köpek'],
  ['macintosh', 'Tür Käse été'],
])('guesses %s for %s, and says so', (encoding, text) => {
  const { words, warnings } = readWordList(encode(text, encoding))
  expect(words.map(({ word }) => word).join(' ')).toBe(text)
  expect(warnings).toMatchObject([{ code: 'guessed-encoding', params: { encoding, sample: text.split(' ')[0] } }])
})

test.each(['3×£5', '2×½', 'Ã¼'])('text that is already text is not repaired: %s', (hint) => {
  const text = `word\thint\nsum\t${hint}`
  for (const file of [text, Buffer.from(text)]) expect(read(file).words).toEqual([`sum|${hint}`])
})

test('a Unicode line separator stays inside a cell or a JSON string, and ends a typed line', () => {
  expect(read('fox,red\u2028tail\nowl,hoots')).toEqual(clean('fox|red tail', 'owl|hoots'))
  expect(read('[{"word":"fox","hint":"red\u2028tail"}]')).toEqual(clean('fox|red tail'))
  expect(read('sea lion\u2028owl')).toEqual(clean('sea lion', 'owl'))
})

test('points out UTF-8 that was saved again as Windows-1252, but not text that only looks like it', () => {
  for (const word of ['TÃ¼r', 'cÅ“ur', 'ÐºÐ¾Ñ‚']) expect(read(`ox\n${word}`).warnings).toContain('garbled-text')
  expect(read('word\thint\nfifteen\t3×£5\nsix\t2×3')).toEqual(clean('fifteen|3×£5', 'six|2×3'))
  expect(read('a “MAÇÃ” azul\nNESTLÉ®')).toEqual(clean('a “MAÇÃ” azul', 'NESTLÉ®'))
})

test('a stray byte does not spoil a UTF-8 file, and lost letters are pointed out', () => {
  expect(read(bytes('T\xc3\xbcr\nK\xc3\xa4se\ncaf\xc3'))).toEqual({
    words: ['Tür', 'Käse', 'caf\ufffd'],
    warnings: ['garbled-text'],
  })
  expect(readWordList('cat\nT\ufffdr').warnings).toMatchObject([
    { code: 'garbled-text', params: { sample: 'T\ufffdr' } },
  ])
})

test.each([
  ['windows-1250', 'kočka pes'],
  ['windows-1250', 'kůň řeka'],
  ['windows-1250', 'fű erdő'],
  ['windows-1250', 'casă masă'],
  ['windows-1250', 'koń słoń'],
  ['windows-1257', 'katė lapė'],
  ['windows-1254', 'bahçe ağaç'],
  ['macintosh', 'Käse Löwe'],
  ['macintosh', 'niño año'],
  ['koi8-u', 'КОТ ДОМ'],
])('warns of %s for %s, and reads it without a doubt once it is named', (encoding, text) => {
  const file = encode(text.replace(' ', '\n'), encoding)
  expect(read(file).warnings).toContain('guessed-encoding')
  expect(read(file, { encoding })).toEqual(clean(...text.split(' ')))
})

test('a byte-order mark overrules the encoding that is named', () => {
  expect(read(Buffer.from('\ufeffTür'), { encoding: 'koi8-r' })).toEqual(clean('Tür'))
})

test('reads ISO-2022-JP, whose bytes are all ASCII', () => {
  expect(read(bytes('\x1b$B$M$3\x1b(B\n'))).toEqual(clean('ねこ'))
})
