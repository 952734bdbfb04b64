// Gives each language that has no daily list a frozen copy of its pack, and pins it. It never changes a list.
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { getView, hangmanReducer, type Alphabet, type Word } from 'hangman-core'
import { languages } from 'hangman-core/languages'
import * as locales from 'hangman-react/locales'

const DAILY = new URL('../src/pages/daily/', import.meta.url)
const PINS = new URL('fixtures/words.json', DAILY)
/** The shortest words are dropped while this many remain. Some scripts need few letters for a word. */
const FEWEST_WORDS = 150
const LETTERS_WANTED = 5

const lettersIn = (word: Word, alphabet: Alphabet) =>
  getView(hangmanReducer(undefined, { type: 'newWord', word, alphabet })).slots.filter(
    ({ state }) => state === 'hidden',
  ).length

function longEnough(words: readonly Word[], alphabet: Alphabet): readonly Word[] {
  for (let letters = LETTERS_WANTED; letters > 1; letters--) {
    const long = words.filter((word) => lettersIn(word, alphabet) >= letters)
    if (long.length >= FEWEST_WORDS) return long
  }
  return words
}

const pins = JSON.parse(readFileSync(PINS, 'utf8'))

for (const { code } of languages) {
  const file = new URL(`lists/${code}.json`, DAILY)
  if (existsSync(file)) continue
  const words = longEnough((await import(`hangman-core/words/${code}`)).words, Reflect.get(locales, code).alphabet)
  const rows = words.map(({ word, hint, category }) => [word, hint, category].map((text) => JSON.stringify(text)))
  writeFileSync(file, `[\n${rows.map((row) => `  [${row.join(', ')}]`).join(',\n')}\n]\n`)
  const spellings = words.map(({ word }) => word).join('\n')
  pins[code] = { sha256: createHash('sha256').update(spellings).digest('hex') }
  console.log(`${code}: ${words.length} words`)
}

writeFileSync(PINS, `${JSON.stringify(pins, null, 2)}\n`)
