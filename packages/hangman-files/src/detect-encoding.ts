import { chardet } from 'jschardet'

/** Maps each encoding's `TextDecoder` name to its jschardet name. The common encodings come first. */
const SINGLE_BYTE = {
  'windows-1252': 'cp1252',
  'windows-1250': 'cp1250',
  'windows-1251': 'cp1251',
  'windows-1253': 'cp1253',
  'windows-1254': 'cp1254',
  'windows-1255': 'cp1255',
  'windows-1256': 'cp1256',
  'windows-1257': 'cp1257',
  'windows-1258': 'cp1258',
  'windows-874': 'cp874',
  'iso-8859-2': 'iso8859-2',
  'iso-8859-5': 'iso8859-5',
  'iso-8859-6': 'iso8859-6',
  'iso-8859-7': 'iso8859-7',
  'koi8-u': 'koi8-u',
  ibm866: 'cp866',
  macintosh: 'mac-roman',
  'x-mac-cyrillic': 'mac-cyrillic',
}
const MULTI_BYTE = {
  gb18030: 'gb18030',
  big5: 'big5hkscs',
  shift_jis: 'cp932',
  'euc-jp': 'euc_jis_2004',
  'euc-kr': 'cp949',
}

const SAMPLE_BYTES = 8192
const SPACE = 32

/** The score factor for the core's guess. The core knows which letters each language uses, and jschardet does not. */
const SECOND_OPINION = 1.2

/**
 * Detects the encoding of bytes that are not Unicode. jschardet was trained on prose, so it is given the list on one
 * line and in lower case. Users depend on the results, so do not tune or extend this function.
 */
export function detectEncoding(bytes: Uint8Array, guess: string): string | undefined {
  const sample = sampleOf(bytes)
  const scored = Object.entries({ ...SINGLE_BYTE, ...MULTI_BYTE }).map(([encoding, name]) => {
    const text = new TextDecoder(encoding).decode(sample)
    // A byte that the encoding lacks decodes to a control character. Node 20 also does that to Windows-1252's quotes.
    if (encoding !== 'windows-1252' && /[\x80-\x9f]/.test(text)) return { encoding, score: 0 }
    const prose = encoding in SINGLE_BYTE ? inSmallLetters(sample, encoding) : sample
    const { confidence } = chardet.detect(prose, {
      includeEncodings: [name],
      noMatchEncoding: name,
      emptyInputEncoding: name,
    })
    const score = Math.max(confidence, kanaShare(text) / 2) * wellSpelledShare(text) ** 2
    return { encoding, score: encoding === guess ? score * SECOND_OPINION : score }
  })
  const [first] = scored.sort((a, b) => b.score - a.score)
  return first?.score ? first.encoding : undefined
}

/** Samples the bytes around the first non-ASCII one. Bytes below 32 are never part of a letter, and become spaces. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - 200)
  const sample = Uint8Array.from(bytes.subarray(start, start + SAMPLE_BYTES), (byte) => Math.max(byte, SPACE))
  return sample.length === SAMPLE_BYTES ? sample.subarray(0, sample.lastIndexOf(SPACE)) : sample
}

function inSmallLetters(bytes: Uint8Array, encoding: string): Uint8Array {
  const chars = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte))
  const small = Array.from(chars, (char, byte) => {
    const lower = chars.indexOf(char.toLowerCase().charAt(0))
    return lower < 0 || char === char.toLowerCase() ? byte : lower
  })
  return bytes.map((byte) => small[byte] ?? byte)
}

/** jschardet rejects Japanese with few kanji. Other text never decodes to kana by chance, so count the kana too. */
const kanaShare = (text: string) =>
  (text.match(/[ぁ-んァ-ヶ]/g)?.length ?? 0) / (text.match(/\P{ASCII}/gu)?.length ?? 1)

/** Patterns that appear in a word when it is decoded with the wrong encoding. */
const MISSPELLED = [
  /(?![a-z][A-Z]|ß)\p{Ll}\p{Lu}|\p{Lu}(?![A-Z][a-z])\p{Lu}(?!ß)\p{Ll}/u,
  /(?![€£°®™´])(?=\P{ASCII})[\p{S}\p{No}\p{Co}†‡§¶‰]|[ｦ-ﾟ]/u,
  /[a-zA-Z](?!\p{sc=Latin}|\p{sc=Common})\p{L}|(?!\p{sc=Latin}|\p{sc=Common})\p{L}[a-zA-Z]/u,
  /\p{sc=Hangul}\p{sc=Han}|\p{sc=Han}\p{sc=Hangul}/u,
]

function wellSpelledShare(text: string): number {
  const words = text.split(' ').filter((word) => /\P{ASCII}/u.test(word))
  return words.filter((word) => !MISSPELLED.some((pattern) => pattern.test(word))).length / (words.length || 1)
}
