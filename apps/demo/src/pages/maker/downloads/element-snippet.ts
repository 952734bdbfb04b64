import type { Word } from 'hangman-core'
import { optionsOf, propsOf, type Game } from '../../../game/link/game.js'
import { ALPHABETS } from '../options/alphabets.js'
import { asMarkup } from './markup.js'

/** JSON in single quotes, which spares it an escape for each of its own. */
const json = (text: string) =>
  `'${text.replace(/[&<>'\u2028-\u202e\u2066-\u2069]/g, (char) => `&#${char.charCodeAt(0)};`)}'`

function entryOf(word: Word): string {
  const fields = Object.entries(word).filter(([, value]) => value)
  return JSON.stringify(fields.length > 1 ? Object.fromEntries(fields) : word.word)
}

/** The HTML that plays the game as a `<hangman-game>`, with its labels in a language. */
export function elementSnippet(game: Game, language: string, script: string): string {
  const { words, alphabet, maxWrong, shuffle, rounds, timeLimitMs } = optionsOf(game)
  const { showHint, speak, sounds, allowSolve } = propsOf(game)
  const keys = JSON.stringify(alphabet)
  const known = ALPHABETS.find((each) => JSON.stringify(each.alphabet) === keys)
  const title = game.title.trim()

  const lines = [
    `<script src="${asMarkup(script)}"></script>`,
    title && `<h2>${asMarkup(title)}</h2>`,
    `<hangman-game`,
    `  lang="${language}"`,
    `  alphabet=${known ? `"${known.name}"` : json(keys)}`,
    `  max-wrong="${maxWrong}"`,
    `  rounds="${rounds}"`,
    shuffle ? '' : `  shuffle="false"`,
    `  figure="${game.figure}"`,
    `  show-hint="${showHint}"`,
    timeLimitMs && `  time-limit-ms="${timeLimitMs}"`,
    speak && `  speak="${speak}"`,
    sounds && `  sounds`,
    allowSolve && `  allow-solve`,
    `  show-summary`,
    `  words=${json(`[\n${words.map((word) => `    ${entryOf(word)}`).join(',\n')}\n  ]`)}`,
    `></hangman-game>\n`,
  ]
  return lines.filter(Boolean).join('\n')
}
