import { readdirSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { readFields, readProps } from './props.js'
import { withTables } from './reference.js'

const read = (name) => readFileSync(`docs/${name}`, 'utf8')

test.each(readdirSync('docs').filter((name) => name.endsWith('.md') && read(name).includes('<!-- table:')))(
  'the tables of docs/%s follow the TSDoc (`npx vitest run apps/manual --update` rewrites them)',
  (name) => expect(withTables(read(name))).toMatchFileSnapshot(resolve('docs', name)),
)

test("the hook's page has a row for each option and for all that it returns, and each label has one", () => {
  const missing = (type, page) =>
    Object.keys(readFields(type)).filter((name) => !new RegExp(`^\\| \`${name}\\??\``, 'm').test(read(page)))
  expect(missing('HangmanOptions', 'use-hangman.md')).toEqual([])
  expect(missing('HangmanGame', 'use-hangman.md')).toEqual([])
  expect(missing('Labels', 'labels.md')).toEqual([])
})

test('every type is short, and has no type operator or type parameter to decode', () => {
  const tables = [...Object.values(readProps()).map(({ props }) => props), readFields('HangmanGame')]
  const types = tables.flatMap((props) => Object.values(props).map(({ type }) => type))
  expect(types.filter((type) => type.length > 72 || /\b(Pick|Omit|W)\b|\['/.test(type))).toEqual([])
  expect(readProps().Timer.props.game).toMatchObject({
    type: 'HangmanGame',
    description: expect.stringMatching(/needs `dealt`, `status`\. Optional fields: .*`getTimeLeft`/),
  })
  expect(readFields('HangmanGame').getTimeLeft.type).toBe('() => number | undefined')
})
