// How often each reader gets a list of 20 words in a legacy encoding right, and whether it warns when it does not.
import { type WordList, readWordList } from '../packages/hangman-core/src/lists/index.js'
import { readWordFile } from '../packages/hangman-files/src/index.js'
import { encode } from '../packages/hangman-files/src/test/encode.test.support.js'
import { markdownTable } from '../scripts/markdown-table.js'

const LISTS = 5
const LENGTH = 20

/** The languages that each encoding is tried with. */
const LANGUAGES = {
  'windows-1252': 'es fr de pt it sv',
  macintosh: 'es fr de pt sv',
  'windows-1250': 'pl cs sk hu hr',
  'iso-8859-2': 'pl cs',
  'windows-1257': 'lt lv',
  'windows-1254': 'tr',
  'windows-1251': 'ru uk bg',
  'koi8-r': 'ru',
  ibm866: 'ru',
  'windows-1253': 'el',
  'windows-1255': 'he',
  'windows-1256': 'ar',
  gb18030: 'zh',
  big5: 'zh-Hant',
  shift_jis: 'ja',
  'euc-jp': 'ja',
  'euc-kr': 'ko',
}

/** A language's pack, else the names that it has for countries. */
async function wordsOf(lang: string): Promise<string[]> {
  const pack = await import(`../packages/hangman-core/src/words/${lang}.js`).catch(() => undefined)
  if (pack) return pack.words.map(({ word }: { word: string }) => word)
  const names = new Intl.DisplayNames(lang, { type: 'region', fallback: 'none' })
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']
  return [...new Set(letters.flatMap((first) => letters.flatMap((second) => names.of(first + second) ?? [])))]
}

const lists: { text: string; file: Uint8Array }[] = []
for (const [encoding, languages] of Object.entries(LANGUAGES)) {
  for (const lang of languages.split(' ')) {
    const words = (await wordsOf(lang)).filter((word) => /^\p{L}+$/u.test(word) && encode(word, encoding))
    for (let start = 0; start < LISTS; start++) {
      const written = words.filter((_, index) => index % LISTS === start).slice(0, LENGTH)
      for (const text of new Set([written.join('\n'), written.join('\n').toLocaleUpperCase(lang)])) {
        const file = encode(text, encoding)
        if (file?.some((byte) => byte > 127)) lists.push({ text, file })
      }
    }
  }
}

async function score(read: (file: Uint8Array) => WordList | Promise<WordList>): Promise<string[]> {
  const counts = { right: 0, told: 0, silent: 0 }
  for (const { text, file } of lists) {
    const list = await (async () => read(file))().catch(() => undefined)
    if (list?.words.map(({ word }) => word).join('\n') === text) counts.right++
    else if (!list || list.warnings.some(({ code }) => /^(guessed-encoding|garbled-text)$/.test(code))) counts.told++
    else counts.silent++
  }
  return Object.values(counts).map(String)
}

console.log(
  markdownTable([
    [`Of ${lists.length} lists`, 'Right', 'Wrong, and says so', 'Wrong in silence'],
    ['`readWordList`', ...(await score(readWordList))],
    ['`readWordFile`', ...(await score(readWordFile))],
  ]),
)
