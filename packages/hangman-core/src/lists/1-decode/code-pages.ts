import { SAMPLE_SIZE, best, mean } from '../evidence.js'
import { decode1252 } from './windows-1252.js'

interface CodePage {
  encoding: string
  /** The letters beyond ASCII that a word may have. */
  letters: RegExp
  /** The commonest letters of a script other than Latin. All such code pages give letters; only one gives these. */
  common?: string
}

const WESTERN = /[à-ïñ-öø-üÿßœšžºª]/
const CYRILLIC = { letters: /[а-яёєіїґ]/, common: 'оаеинтрслвкі' }

/** In order of likelihood, which settles a tie. */
const CODE_PAGES: CodePage[] = [
  { encoding: 'windows-1252', letters: WESTERN },
  { encoding: 'windows-1254', letters: /[çğıİöşüâîû]/ },
  { encoding: 'windows-1250', letters: /[ąćęłńóśźżáčďéěíňřšťúůýžőűöüăşţâî]/ },
  { encoding: 'iso-8859-2', letters: /[ąćęłńóśźż]/ },
  { encoding: 'macintosh', letters: /[àáâãäåçèéêëíîïñóôõöùúûüßœ]/ },
  { encoding: 'windows-1251', ...CYRILLIC },
  { encoding: 'windows-1253', letters: /[ά-ώΐ]/, common: 'αοιετσνηρςάίόέ' },
  { encoding: 'windows-1255', letters: /[\u05b0-\u05ea]/, common: 'יוהלמרתבאשן' },
  { encoding: 'koi8-u', ...CYRILLIC },
  { encoding: 'ibm866', ...CYRILLIC },
]

/** Decodes bytes by the code page that makes the most likely words. Only plain Windows-1252 counts as sure. */
export function guessCodePage(bytes: Uint8Array): { text: string; encoding: string; isSure: boolean } {
  const sample = bytesOfAccentedWords(bytes)
  const scored = CODE_PAGES.map((page) => {
    const words = decodeAs(page.encoding, sample).match(/[^\s‘’‚“”„«»–—…•·¿¡°€£§©®™´×]+/g) ?? []
    const accented = words.filter((word) => /\P{ASCII}/u.test(word))
    // A quotation mark or a dash is all that most English files have beyond ASCII.
    return { ...page, score: accented.length > 0 ? mean(accented, (word) => likelihood(word, page)) : 1 }
  })
  const { encoding = 'windows-1252', score = 0 } = best(scored, (page) => page.score) ?? {}
  return { text: decodeAs(encoding, bytes), encoding, isSure: encoding === 'windows-1252' && score > 0.95 }
}

const decodeAs = (encoding: string, bytes: Uint8Array): string =>
  encoding === 'windows-1252' ? decode1252(bytes) : new TextDecoder(encoding).decode(bytes)

function bytesOfAccentedWords(bytes: Uint8Array): Uint8Array {
  const isInWord = (byte = 0) => byte > 127 || /[a-z]/i.test(String.fromCharCode(byte))
  const sample: number[] = []
  for (let at = 0, words = 0; at < bytes.length && words < SAMPLE_SIZE; at++) {
    if ((bytes[at] ?? 0) < 128) continue
    let start = at
    while (at - start < 20 && isInWord(bytes[start - 1])) start--
    while (at - start < 40 && isInWord(bytes[at])) at++
    sample.push(...bytes.subarray(start, at), 32)
    words++
  }
  return Uint8Array.from(sample)
}

function likelihood(word: string, { letters, common }: CodePage): number {
  const own = word.replace(/[a-z]/gi, '').split('')
  const isSpelled = own.every((char) => letters.test(char) || letters.test(char.toLowerCase()))
  if (!isSpelled || /\p{Ll}\p{Lu}/u.test(word.replace(/[a-z][A-Z]|ß/g, ''))) return 0
  const hasAscii = own.length < word.length
  if (!common) return hasAscii || own.length === 1 ? 1 : 0
  if (hasAscii || /[ςךםןףץ]\p{L}|^[ьъы]/u.test(word)) return 0
  // Lists in capitals are the rarer kind, and a wrong code page often swaps the cases.
  const weight = /\p{Lu}$/u.test(word) ? 0.8 : 1
  return weight * mean(own, (char) => (common.includes(char.toLowerCase()) ? 1 : 0.5))
}
