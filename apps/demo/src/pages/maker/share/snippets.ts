import type { Alphabet, Word } from 'hangman-core'
import { optionsOf, propsOf, type Game } from '../../../game/link/game.js'
import type { LanguageCode } from '../../../language/codes.js'
import { ALPHABETS } from '../options/alphabets.js'

const FIGURE_NAMES = { gallows: '', snowman: 'Snowman', flower: 'Flower', balloons: 'Balloons' }

/** A value as JavaScript, with nothing in it that could end a `<script>` or a line, or reorder the code on screen. */
const literal = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[<\u2028-\u202e\u2066-\u2069]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )

function entryOf({ word, hint, category, annotation, clue }: Word): string {
  const fields = Object.entries({ word, hint, category, annotation, clue }).filter(([, text]) => text)
  return fields.length > 1
    ? `{ ${fields.map(([name, text]) => `${name}: ${literal(text)}`).join(', ')} }`
    : literal(word)
}

const spelledOut = ({ lang, dir, letters, rows, fold, signs, joined, keystrokes }: Alphabet) =>
  literal({ lang, dir, letters, rows, fold, signs, joined, keystrokes })

/** A React component that plays the game, with its labels in a language. It is valid as JSX and as TSX. */
export function reactSnippet(game: Game, language: LanguageCode): string {
  const { words: entries, shuffle, rounds, timeLimitMs } = optionsOf(game)
  const { showHint, speak, sounds, allowSolve } = propsOf(game)
  const figure = FIGURE_NAMES[game.figure]
  const keys = spelledOut(game.alphabet)
  const alphabet = ALPHABETS.find((known) => spelledOut(known.alphabet) === keys)?.name
  const words = entries.map((word) => `  ${entryOf(word)},`).join('\n')
  const title = game.title.trim()

  const lines = [
    alphabet && `import { ${alphabet} } from "hangman-core/alphabets"`,
    `import { Hangman${figure && `, ${figure}`} } from "hangman-react"`,
    `import { ${language} } from "hangman-react/locales"`,
    `import "hangman-react/styles.css"\n`,
    `const words = [\n${words}\n]\n`,
    `export default function Game() {`,
    `  return (`,
    `    <section>`,
    title && `      <h2>{${literal(title)}}</h2>`,
    `      <Hangman`,
    `        words={words}`,
    `        alphabet={${alphabet ?? keys}}`,
    `        locale={${language}}`,
    `        maxWrong={${game.lives}}`,
    `        rounds={${literal(rounds)}}`,
    !shuffle && `        shuffle={false}`,
    `        showHint="${showHint}"`,
    timeLimitMs && `        timeLimitMs={${timeLimitMs}}\n        waitForStart\n        pauseWhenAway`,
    speak && `        speak="${speak}"`,
    sounds && `        sounds`,
    allowSolve && `        allowSolve`,
    figure && `        figure={${figure}}`,
    `      />`,
    `    </section>`,
    `  )`,
    `}\n`,
  ]
  return lines.filter(Boolean).join('\n')
}

const attribute = (text: string) => text.replace(/[&<>"'\n\r]/g, (char) => `&#${char.charCodeAt(0)};`)

/** The HTML that shows the page at a link in a frame. */
export const frameSnippet = (link: string, title: string): string =>
  `<iframe src="${attribute(link)}" title="${attribute(title)}" width="100%" height="640" style="border: 0" allow="clipboard-write"></iframe>`
