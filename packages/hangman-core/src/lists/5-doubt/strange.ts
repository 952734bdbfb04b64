import { mask, MASK } from '../annotations.js'
import { SAMPLE_SIZE, caseOf, share, wordCount } from '../evidence.js'

/** Marks a word that looks misread. `separator` is where it should perhaps have been split. */
type Doubt = { separator?: string }

const SCRIPTS = ['Latin', 'Cyrillic', 'Greek', 'Hebrew', 'Arabic', 'Devanagari', 'Thai', 'Armenian', 'Georgian']
  .map((script) => `\\p{sc=${script}}`)
  // Japanese and Korean each mix several of these in one word.
  .concat(String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]`)
  .map((letters) => new RegExp(letters, 'u'))

/** Fast path: most words match this and need no other test. */
const PLAIN = /^(?:[a-zA-ZÀ-ÖØ-öø-ž]+ ){0,2}[a-zA-ZÀ-ÖØ-öø-ž]+$/
const STRAY_START = /^(?![¿¡'’‘"“„«‚…]|-\p{L}|\.\.\.|\.\p{Lu})[\p{P}\p{S}]|^(?:\d{1,3}|\p{Ll}|[ivx]{2,4})[.)] /u
const STRAY_END = /(?![.!?…'’"”“»%+#®™。！？؟]|(?<=\p{L})-)[\p{P}\p{S}]$/u
// An apostrophe starts only a few words: 'tis, 's avonds, 'em.
const STRAY_APOSTROPHE = /^['‘](?![tsn]|em\b)[^'’]*$/
const STRAY_STOP = /^(?:\p{Ll}[^.\s]*(?: [^.\s]+){0,2}|\p{L}{4,})\.$/u
// A number after a capitalised word is fine: "Apollo 13".
const STRAY_NUMBER = /^\p{Ll}\P{Lu}* \d{1,3}(?: \p{L}+)?$/u
const MARKUP = /<\/?[a-z][^<>]*>|&#?\w{2,8};|\*|`|\{\{|__|\\|:\/\/|\.(?:png|jpe?g|mp3)$|(?<=\S)(?:##|@@|::|\.{4})/i
const BRACKET = /[()[\]{}（）【】]/
const STRAYS = [STRAY_START, STRAY_END, STRAY_APOSTROPHE, STRAY_STOP, STRAY_NUMBER, BRACKET]
const NEVER_IN_A_WORD =
  /[;|=@→⇒：、，；]|[-=]>| [-–—/~+] |(?<=\p{L})[–—](?=\p{L})|(?<=\p{L})- (?!und |oder |and |or )| -(?=\p{L})/u

const hasTwoScripts = (word: string) => SCRIPTS.filter((script) => script.test(word)).length > 1
const hasLoneQuote = (word: string) =>
  (word.match(/["“”„«»]/g)?.length ?? 0) % 2 === 1 && !/\p{sc=Hebrew}"./u.test(word)

/** Finds a comma or colon between single words. They are normal in a phrase or a title. */
function punctuationIn(word: string, isAmongShortWords: boolean): string | undefined {
  const [, mark, rest = ''] = /(?<!\d)([,:،])\s*(.+)/.exec(word) ?? []
  if (!mark) return undefined
  const parts = word.split(mark)
  const isList = parts.every((part) => wordCount(part) <= (parts.length > 2 ? 2 : 1))
  const isSubtitle = caseOf(word) === 'capital' && caseOf(rest) === 'capital'
  return isList || (isAmongShortWords && !isSubtitle) ? mark : undefined
}

/** Returns a function that tells whether a word looks misread, compared with the other words of its list. */
export function doubtAmong(words: readonly string[]): (word: string) => Doubt | undefined {
  const sample = words.slice(0, SAMPLE_SIZE)
  const longOnes = sample.filter((word) => wordCount(word) > 2).length
  const isAmongShortWords = sample.length > 2 && longOnes <= Math.max(1, sample.length / 5)
  const isAmongSingleWords = share(sample, (word) => wordCount(word) === 1) > 0.6
  const areSentences = share(sample, (word) => /[.!?]$/.test(word)) > 0.3

  return (written) => {
    if (PLAIN.test(written)) return undefined
    // Ignore brackets: they are still here only if the caller turned annotations off.
    const word = mask(written).replaceAll(MASK, '').trim()
    if (word === '' || MARKUP.test(word)) return {}
    const separator =
      NEVER_IN_A_WORD.exec(word.slice(0, -1))?.[0] ?? punctuationIn(word, isAmongShortWords || isAmongSingleWords)
    if (separator) return { separator }
    if (STRAYS.some((pattern) => pattern.test(word))) return {}
    if (hasLoneQuote(word) || hasTwoScripts(word) || /\p{Ll}{2}\/\p{Ll}/u.test(word)) return {}
    const isSentence = wordCount(word) >= (/[.!]$/.test(word) && !areSentences ? 4 : 7)
    return isAmongShortWords && isSentence ? {} : undefined
  }
}
