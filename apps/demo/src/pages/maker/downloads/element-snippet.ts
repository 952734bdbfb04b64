import type { Word } from 'hangman-core'
import type { Game } from '../../../game/link/game.js'
import { ALPHABETS } from '../options/alphabets.js'
import { lessonOf } from './lesson-of.js'
import { asMarkup } from './markup.js'

/** JSON in single quotes, which spares it an escape for each of its own. */
const json = (text: string) =>
  `'${text.replace(/[&<>'\u2028-\u202e\u2066-\u2069]/g, (char) => `&#${char.charCodeAt(0)};`)}'`

function entryOf(word: Word): string {
  const fields = Object.entries(word).filter(([, value]) => value)
  return JSON.stringify(fields.length > 1 ? Object.fromEntries(fields) : word.word)
}

/** A setting as an attribute. A flag that is off is left out, except for `shuffle`, which is on by default. */
function attributeOf([setting, value]: [string, string | number | boolean | undefined]): string {
  const name = setting.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)
  const isDefault = value === undefined || value === (setting === 'shuffle')
  return isDefault ? '' : value === true ? `  ${name}` : `  ${name}="${value}"`
}

/** The HTML that plays the game as a `<hangman-game>`, with its labels in a language. */
export function elementSnippet(game: Game, language: string, script: string): string {
  const { id, options, look } = lessonOf(game)
  const { words, alphabet, ...rules } = options
  const keys = JSON.stringify(alphabet)
  const known = ALPHABETS.find((each) => JSON.stringify(each.alphabet) === keys)
  const title = game.title.trim()

  const lines = [
    `<script src="${asMarkup(script)}"></script>`,
    title && `<h2>${asMarkup(title)}</h2>`,
    `<hangman-game`,
    `  lang="${language}"`,
    `  alphabet=${known ? `"${known.name}"` : json(keys)}`,
    ...Object.entries({ ...rules, ...look, storageKey: `hangman:${id}` }).map(attributeOf),
    `  words=${json(`[\n${words.map((word) => `    ${entryOf(word)}`).join(',\n')}\n  ]`)}`,
    `></hangman-game>\n`,
  ]
  return lines.filter(Boolean).join('\n')
}
