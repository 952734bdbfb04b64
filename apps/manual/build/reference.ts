// The tables of the reference. Each follows a `<!-- table: NAME -->` in docs/, and reference.test.ts keeps it current.
import { en } from 'hangman-react/locales'
import { markdownTable } from '../../../scripts/markdown-table.js'
import type { PropDocs } from '../src/components/props.js'
import { readFields } from './props.js'

type Field = [name: string, docs: PropDocs]

const fieldsOf = (name: string): Field[] => Object.entries(readFields(name))
const ownedBy = (name: string, ...owners: string[]) => fieldsOf(name).filter(([, { owner }]) => owners.includes(owner))
const isCallback = ([name]: Field) => /^on[A-Z]/.test(name)

/** What you pass in: a default other than `false` is named. */
const inputs = (heading: string, fields: Field[]) => [
  [heading, 'Type', 'Description'],
  ...fields.map(([name, { type, description, defaultValue }]) => [
    `\`${name}\``,
    `\`${type}\``,
    defaultValue && defaultValue !== 'false' ? `${description} Default: \`${defaultValue}\`.` : description,
  ]),
]

/** What you get back: a value that can be `undefined` has a question mark. */
const outputs = (heading: string, fields: Field[]) => [
  [heading, 'Type', 'Description'],
  ...fields.map(([name, { type, description, required }]) => [
    `\`${name}${required ? '' : '?'}\``,
    `\`${type}\``,
    description,
  ]),
]

const TABLES: Record<string, () => string[][]> = {
  options: () =>
    inputs(
      'Option',
      [...ownedBy('HangmanOptions', 'GameOptions'), ...ownedBy('HangmanOptions', 'HangmanOptions')].filter(
        (field) => !isCallback(field),
      ),
    ),
  callbacks: () => inputs('Callback', fieldsOf('HangmanOptions').filter(isCallback)),
  view: () => outputs('Field', fieldsOf('HangmanView')),
  snapshot: () => outputs('Field', ownedBy('HangmanGame', 'GameSnapshot', 'HangmanGame')),
  actions: () => outputs('Action', fieldsOf('GameActions')),
  word: () => outputs('Field', fieldsOf('Word')),
  result: () => outputs('Field', fieldsOf('Result')),
  props() {
    const options = readFields('HangmanOptions')
    return inputs(
      'Prop',
      fieldsOf('HangmanProps').filter(([name]) => !(name in options)),
    )
  },
  labels() {
    const docs = readFields('Labels')
    const rows = Object.entries(en.labels).map(([name, text]) => [`\`${name}\``, text, docs[name]?.description ?? ''])
    return [['Label', 'English', 'Description'], ...rows]
  },
}

/** A page of docs/, with each of its marked tables written again from the source. */
export const withTables = (page: string): string =>
  page.replace(/^<!-- table: (\S+) -->\n(\n(\|.*\n)+)?/gm, (_, name: string) => {
    const rows = TABLES[name]?.().map((row) => row.map((cell) => cell.replaceAll('|', '\\|')))
    if (!rows) throw new Error(`There is no table "${name}". Choose one of: ${Object.keys(TABLES).join(', ')}.`)
    return `<!-- table: ${name} -->\n\n${markdownTable(rows)}\n`
  })
