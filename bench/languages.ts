// How often alphabetFor tells the language of 20 words. The lists are drawn from the demo's frequent words, and cut
// from the files of Debian's kdeedu-kvtml-data, or of a folder that is given, with a subfolder for each language.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { frequentWords } from '../apps/demo/data/frequent/lists.js'
import { alphabetFor } from '../packages/hangman-core/src/alphabets/index.js'
import { findLanguage, languages, type LanguageInfo } from '../packages/hangman-core/src/languages/index.js'
import { readWordList } from '../packages/hangman-core/src/lists/index.js'
import { markdownTable } from '../scripts/markdown-table.js'

const SIZE = 20
const DRAWS = 100
const [root = '/usr/share/apps/kvtml'] = process.argv.slice(2)
const folders = existsSync(root) ? readdirSync(root) : []
if (folders.length === 0) console.warn(`${root} has no lists. Install kdeedu-kvtml-data, or name another folder.`)

const codeOf = (folder: string) => (/^sr@.*latin/.test(folder) ? 'hr' : findLanguage(folder)?.code)
const filesIn = (folder: string) =>
  readdirSync(join(root, folder)).map((name) => readWordList(readFileSync(join(root, folder, name))))

/** Lists of neighbouring words, which share a topic as a teacher's do. */
const cut = <Item>(words: Item[]) =>
  Array.from({ length: Math.floor(words.length / SIZE) }, (_, index) => words.slice(index * SIZE, (index + 1) * SIZE))

/** Lists of words from all over a sorted one. No word is in two of them. */
function draw(words: string[]): string[][] {
  const step = Math.floor(words.length / SIZE)
  const count = Math.min(DRAWS, step)
  return Array.from({ length: count }, (_, list) =>
    words.filter((_word, index) => index % step === Math.floor((list * step) / count)).slice(0, SIZE),
  )
}

/** What each list was taken for, in the order of the table's columns. */
function guessesFor(language: LanguageInfo): string[][] {
  const own = folders.filter((folder) => codeOf(folder) === language.code).map(filesIn)
  const lessons = own.flatMap((files) => cut(files.flatMap((file) => file.words)))
  return [draw(frequentWords(language) ?? []), lessons, own.flat()].map((lists) =>
    lists.map((list) => alphabetFor(list).lang),
  )
}

const results = languages.map((language) => ({ code: language.code, columns: guessesFor(language) }))

function score(some: typeof results, column: number): string {
  const hits = some.flatMap(({ code, columns }) => columns[column]!.map((guess) => guess === code))
  return hits.length > 0 ? `${hits.filter(Boolean).length} of ${hits.length}` : ''
}

function mistakes({ code, columns }: (typeof results)[number]): string {
  const wrong = columns.flat().filter((guess) => guess !== code)
  return [...new Set(wrong)].map((guess) => `${guess} ${wrong.filter((each) => each === guess).length}`).join(', ')
}

const scores = (some: typeof results) => [0, 1, 2].map((column) => score(some, column))
console.log(
  markdownTable([
    ['Language', 'Frequent words', 'KVTML, cut up', 'KVTML, as declared', 'Taken for'],
    ...results.map((result) => [result.code, ...scores([result]), mistakes(result)]),
    ['all', ...scores(results), ''],
  ]),
)
