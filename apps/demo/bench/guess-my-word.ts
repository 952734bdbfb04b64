// Prints the win rates of docs/solver-figures.md.
import type { Alphabet } from 'hangman-core'
import { languages, type LanguageInfo } from 'hangman-core/languages'
import { createSolver } from 'hangman-core/solver'
import { playAll } from '../../../bench/solver/games.js'
import { markdownTable } from '../../../scripts/markdown-table.js'
import { alphabetOf, frequentWords } from '../data/frequent/lists.js'
import { dictionary } from '../service/dictionary.js'
import { LENGTHS } from '../src/pages/guess/riddle.js'
import { keysIn, vocabularyOf } from '../src/pages/guess/vocabulary.js'

/** The pack is cut into this many parts, and each is played by a solver that knows only the others. */
const PARTS = 5

const percent = (count: number, total: number) => (total ? `${Math.round((100 * count) / total)}%` : '–')

/** The words that the computer finds, when it knows `list` and the words of the other parts. */
function foundAmong(words: string[], list: readonly string[], alphabet: Alphabet): string[] {
  return Array.from({ length: PARTS }, (_, part) => {
    const known = vocabularyOf([...list, ...words.filter((_word, index) => index % PARTS !== part)], alphabet)
    const solver = createSolver(known.words, known.alphabet)
    const secrets = words.filter((_word, index) => index % PARTS === part)
    const games = playAll({ words: secrets, alphabet }, solver.bestGuess)
    return secrets.filter((_word, index) => games[index]!.won)
  }).flat()
}

async function rowOf(language: LanguageInfo): Promise<string[]> {
  const alphabet = alphabetOf(language)
  const pack: { words: { word: string }[] } = await import(`hangman-core/words/${language.code}`)
  const single = pack.words.map(({ word }) => word).filter((word) => !/[\s-]/.test(word))
  // Two words with the same keys are one to the computer, so one of them would give the other away.
  const spellings = new Set(single.map((word) => keysIn(word, alphabet).join('')))
  const words = [...spellings].filter(({ length }) => LENGTHS.includes(length))
  const always = language.code === 'en' ? dictionary() : []
  const before = foundAmong(words, always, alphabet)
  const start = [language.code, `${words.length}`, percent(before.length, words.length)]
  const list = frequentWords(language)
  if (!list) return [...start, 'no list', '', '', '']

  const after = foundAmong(words, list, alphabet)
  const known = vocabularyOf(list, alphabet)
  const { candidates } = createSolver(known.words, known.alphabet)
  const spelledOut = (word: string) => [...word].map((char) => ({ state: 'found' as const, char }))
  const isListed = (word: string) => candidates({ slots: spelledOut(word), keys: [], lives: 1 }).length > 0
  const unlisted = (some: string[]) => some.filter((word) => !isListed(word)).length
  const rest = unlisted(words)
  return [
    ...start,
    percent(after.length, words.length),
    `${rest}`,
    percent(unlisted(before), rest),
    percent(unlisted(after), rest),
  ]
}

const codes = process.argv.slice(2)
const unknown = codes.find((code) => !languages.some((language) => language.code === code))
if (unknown) {
  console.error(`"${unknown}" is no language. Name none, or some of: ${languages.map(({ code }) => code).join(' ')}`)
  process.exit(1)
}

const rows = [['Language', 'Words', 'Without the list', 'With it', 'Unlisted words', 'Without', 'With']]
for (const language of languages.toSorted((a, b) => a.code.localeCompare(b.code))) {
  if (!codes.length || codes.includes(language.code)) rows.push(await rowOf(language))
}
console.log(markdownTable(rows))
