// How often alphabetFor tells the language of 20 words. The lists are those of Debian's kdeedu-kvtml-data, or of a
// folder that is given, with a subfolder of KVTML files for each language.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { alphabetFor } from '../packages/hangman-core/src/alphabets/index.js'
import { findLanguage } from '../packages/hangman-core/src/languages/index.js'
import { readWordList } from '../packages/hangman-core/src/lists/index.js'
import { markdownTable } from '../scripts/markdown-table.js'

const SIZE = 20
const [root = '/usr/share/apps/kvtml'] = process.argv.slice(2)

/** A folder's words in the order of its files, cut into lists, and the files whole. */
function listsIn(folder: string) {
  const files = readdirSync(join(root, folder)).map((name) => readWordList(readFileSync(join(root, folder, name))))
  const words = files.flatMap((file) => file.words)
  const count = Math.floor(words.length / SIZE)
  return { files, lists: Array.from({ length: count }, (_, index) => words.slice(index * SIZE, (index + 1) * SIZE)) }
}

const results = readdirSync(root).flatMap((folder) => {
  const code = /^sr@.*latin/.test(folder) ? 'hr' : findLanguage(folder)?.code
  if (!code) return []
  const { files, lists } = listsIn(folder)
  const wrong = (all: Parameters<typeof alphabetFor>[0][]) =>
    all.map((list) => alphabetFor(list).lang).filter((lang) => lang !== code)
  return { folder, lists: lists.length, wrongLists: wrong(lists), files: files.length, wrongFiles: wrong(files) }
})
const total = {
  folder: 'all',
  lists: results.reduce((sum, { lists }) => sum + lists, 0),
  wrongLists: results.flatMap(({ wrongLists }) => wrongLists),
  files: results.reduce((sum, { files }) => sum + files, 0),
  wrongFiles: results.flatMap(({ wrongFiles }) => wrongFiles),
}
const rows = [...results, total].map(({ folder, lists, wrongLists, files, wrongFiles }) => [
  folder,
  `${lists - wrongLists.length} of ${lists}`,
  `${files - wrongFiles.length} of ${files}`,
  [...new Set([...wrongLists, ...wrongFiles])].join(' '),
])
console.log(markdownTable([['Language', `Lists of ${SIZE}`, 'Whole files, as declared', 'Taken for'], ...rows]))
