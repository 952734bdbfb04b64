import { SAMPLE_SIZE, best, mean, share } from '../evidence.js'

/** The byte-order marks, as Latin-1 text. UTF-32 comes first because its mark starts with the UTF-16 mark. */
const MARKS = { 'utf-32le': 'ÿþ\0\0', 'utf-32be': '\0\0þÿ', 'utf-16le': 'ÿþ', 'utf-16be': 'þÿ', 'utf-8': 'ï»¿' }

const setsOf = (letters: string) => letters.split(' ').map((set) => new RegExp(`[${set}]`))
const WESTERN = setsOf('àâçéèêëîïôùûüœæ äöüßé áéíóúñüºª àáâãçéêíóôõúºª àèéìòù àçèéíïòóúü åäöé åæøé áéèëïóöü äöüõ')
const ANY_WESTERN = /[à-ïñ-öø-üßœºª]/
const CENTRAL = setsOf('ąćęłńóśźż áčďéěíňóřšťúůýž áäčďéíĺľňóôŕšťúýž áéíóöőúüű ăâîşţ čćđšž')
const CYRILLIC = { languages: [/[а-яёєіїґђјљњћџў]/], common: 'оаеинтрслвкі' }

// The likeliest code page comes first and wins a tie. Each language is a pattern for its non-ASCII letters.
// For other scripts, any code page gives letters, but only the right one gives the `common` letters.
const CODE_PAGES: { encoding: string; languages: RegExp[]; common?: string }[] = [
  { encoding: 'windows-1252', languages: WESTERN },
  { encoding: 'windows-1254', languages: [/[çğıİöşüâîû]/] },
  { encoding: 'windows-1250', languages: CENTRAL },
  { encoding: 'iso-8859-2', languages: CENTRAL },
  { encoding: 'windows-1257', languages: [/[ąčęėįšųūž]/, /[āčēģīķļņšūž]/, /[äöüõšž]/] },
  { encoding: 'macintosh', languages: WESTERN },
  { encoding: 'windows-1251', ...CYRILLIC },
  { encoding: 'windows-1253', languages: [/[ά-ώΐ]/], common: 'αοιετσνηρςάίόέ' },
  { encoding: 'windows-1255', languages: [/[\u05b0-\u05ea]/], common: 'יוהלמרתבאשן' },
  { encoding: 'koi8-u', ...CYRILLIC },
  { encoding: 'ibm866', ...CYRILLIC },
]

/** The score factor for a list that mixes several Western languages, which is less likely than a list in one. */
const MIXED = 0.96

// Between two letters, most of these marks are really a letter from another code page.
const PUNCTUATION = /[\s’·´]+|(?<!\p{L})[‘‚“”„«»–—…•¿¡°€£§©®™×]+|[‘“”«»…°€®™]+(?!\p{L})/u

/** Decodes bytes to text. */
export function decodeAs(encoding: string, bytes: Uint8Array): string {
  if (encoding.startsWith('utf-32')) {
    // `TextDecoder` does not support UTF-32.
    const view = new DataView(bytes.buffer, bytes.byteOffset)
    const points = Array.from({ length: bytes.length >> 2 }, (_, at) => view.getUint32(at * 4, encoding === 'utf-32le'))
    return points.map((point) => String.fromCodePoint(point > 0x10ffff ? 0xfffd : point)).join('')
  }
  // Unless it streams, Node 20 decodes Windows-1252 as Latin-1.
  const decoder = new TextDecoder(encoding)
  return decoder.decode(bytes, { stream: true }) + decoder.decode()
}

/** Guesses the encoding of a list. Users depend on its results, so do not tune or extend it. */
export function guessEncoding(bytes: Uint8Array, named?: string): { encoding: string; isSure: boolean } {
  const start = String.fromCharCode(...bytes.subarray(0, 4))
  const marked = Object.entries(MARKS).find(([, mark]) => start.startsWith(mark))?.[0]
  const encoding = marked ?? named ?? unmarkedUnicode(bytes)
  return encoding ? { encoding, isSure: true } : likeliestCodePage(bytes)
}

function unmarkedUnicode(bytes: Uint8Array): string | undefined {
  // In UTF-16, every second byte of Latin, Greek, Cyrillic or Hebrew text is less than 9.
  const start = [...bytes.subarray(0, 2048)]
  const [even = 0, odd = 0] = [0, 1].map((side) => 2 * share(start, (byte, at) => at % 2 === side && byte < 9))
  const isUtf16 = start.length > 3 && Math.max(even, odd) > 0.7 && Math.min(even, odd) < 0.2
  if (isUtf16) return odd > even ? 'utf-16le' : 'utf-16be'

  // Allow a few invalid bytes, as in a truncated file. Text in a legacy encoding is mostly invalid as UTF-8.
  const text = new TextDecoder().decode(bytes)
  const beyondAscii = text.replace(/[^\x80-\uffff]+/g, '')
  if (beyondAscii.replaceAll('\ufffd', '').length * 3 < beyondAscii.length * 2) return undefined
  return text.includes('\x1b$B') ? 'iso-2022-jp' : 'utf-8'
}

/** The result is sure only for Windows-1252, and only if no other code page gives different, plausible words. */
function likeliestCodePage(bytes: Uint8Array): { encoding: string; isSure: boolean } {
  const samples = accentedWordsIn(bytes)
  const readings = CODE_PAGES.map((page) => {
    const words = samples.map((sample) => decodeAs(page.encoding, sample))
    const fit = (letters: RegExp) => mean(words, (word) => likelihood(word, letters, page.common))
    const mixed = page.encoding === 'windows-1252' ? MIXED * fit(ANY_WESTERN) : 0
    return { ...page, words, score: samples.length > 0 ? Math.max(mixed, ...page.languages.map(fit)) : 1 }
  })
  const { encoding = 'windows-1252', score = 0, words = [] } = best(readings, (page) => page.score) ?? {}
  const isOther = (word: string, at: number) => word !== words[at] && /\p{L}/u.test(word)
  const hasRival = readings.some((other) => other.score >= 0.75 && other.words.some(isOther))
  return { encoding, isSure: encoding === 'windows-1252' && score > 0.95 && !hasRival }
}

/** Samples the words that have non-ASCII bytes. Skips dashes and English apostrophes, which prove nothing. */
function accentedWordsIn(bytes: Uint8Array): Uint8Array[] {
  const isInWord = (byte = 0) => byte > 127 || /[a-z]/i.test(String.fromCharCode(byte))
  const words: Uint8Array[] = []
  for (let at = 0, seen = 0; at < bytes.length && seen < SAMPLE_SIZE; at++) {
    if ((bytes[at] ?? 0) < 128) continue
    let start = at
    while (at - start < 20 && isInWord(bytes[start - 1])) start--
    while (at - start < 40 && isInWord(bytes[at])) at++
    const word = bytes.subarray(start, at)
    if (!/^([–—•…]|[a-z]+’(s|t|re|ll|ve|m|d))$/i.test(decodeAs('windows-1252', word))) words.push(word)
    seen++
  }
  return words
}

function likelihood(written: string, letters: RegExp, common?: string): number {
  const word = written.split(PUNCTUATION).join('')
  const own = word.replace(/[a-z]/gi, '').split('')
  if (own.length === 0) return 1
  const isSpelled = own.every((char) => letters.test(char) || letters.test(char.toLowerCase()))
  if (!isSpelled || /\p{Ll}\p{Lu}/u.test(written.replace(/[a-z][A-Z]|ß/g, ''))) return 0
  const hasAscii = own.length < word.length
  if (!common) return hasAscii || own.length === 1 ? 1 : 0
  if (hasAscii || /[ςךםןףץ]\p{L}|^[ьъы]/iu.test(word.replace(/[σΣ]/g, 'α'))) return 0
  // Score upper case lower: such lists are rarer, and a wrong code page often swaps the cases.
  const weight = /\p{Lu}$/u.test(word) ? 0.9 : 1
  return weight * mean(own, (char) => (common.includes(char.toLowerCase()) ? 1 : 0.5))
}
