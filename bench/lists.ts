// How long readWordList takes on 50,000 words in each shape, and on four times as many, to show how the time grows.
import { readWordList } from '../packages/hangman-core/src/lists/index.js'
import { markdownTable } from '../scripts/markdown-table.js'

const COUNT = 50_000
const BUDGET_MS = 1000
const RUNS = 3

/** Different words of five letters. */
const makeWords = (count: number) =>
  Array.from({ length: count }, (_, index) =>
    (26 ** 4 + index * 21).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit))),
  )

const utf8 = (text: string) => Buffer.from(text)
const lines = (words: string[], write: (word: string) => string) => words.map(write).join('\r\n')

const SHAPES: Record<string, (words: string[]) => Uint8Array> = {
  'One word per line': (words) => utf8(words.join('\n')),
  'One huge line': (words) => utf8(words.join(' ')),
  'Word, dash, hint': (words) => utf8(lines(words, (word) => `${word} - a x${word} clue`)),
  'With annotations': (words) => utf8(lines(words, (word) => `der ${word}, -e (m.) - a x${word} clue`)),
  'CSV with quoted hints': (words) => utf8(`word,hint\r\n${lines(words, (word) => `${word},"so, ${word}"`)}`),
  'Anki with HTML': (words) =>
    utf8(`#separator:tab\n#html:true\n${lines(words, (word) => `${word}\t<b>x${word}</b>`)}`),
  'JSON strings': (words) => utf8(JSON.stringify({ things: words })),
  'JSON objects': (words) => utf8(JSON.stringify(words.map((word) => ({ word })))),
  'UTF-16': (words) => Buffer.from(`\ufeff${lines(words, (word) => `${word}é`)}`, 'utf16le'),
  'Windows-1252': (words) =>
    Buffer.from(
      lines(words, (word) => `${word}é`),
      'latin1',
    ),
}

/** The median time in milliseconds. */
function measure(file: Uint8Array, count: number): number {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now()
    const { words } = readWordList(file)
    if (words.length !== count) throw new Error(`Read ${words.length} of ${count} words.`)
    return performance.now() - start
  })
  return times.sort((a, b) => a - b)[RUNS >> 1] ?? NaN
}

const [few, many] = [makeWords(COUNT), makeWords(COUNT * 4)]
const rows = Object.entries(SHAPES).map(([name, write]) => {
  const file = write(few)
  const [small, large] = [measure(file, few.length), measure(write(many), many.length)]
  const size = (file.length / 2 ** 20).toFixed(1)
  return [name, `${size} MB`, `${small.toFixed(0)} ms`, `${large.toFixed(0)} ms`, small < BUDGET_MS ? 'yes' : 'no']
})
console.log(markdownTable([['Word list', 'Size', '50,000 words', '200,000 words', '50,000 in under 1 s'], ...rows]))
