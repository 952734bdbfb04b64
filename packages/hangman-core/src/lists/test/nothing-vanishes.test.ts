import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readWordList } from '../index.js'

// Each `@` becomes a word that the file has only once.
const LINES = [
  ['@', '@', '@ @', '@ @ @ @ @.', '@, @', '@, @, @, @', '@\t@', '@\t\t@', '@\t@\t\t@\t@', '\t@', '@;@;@', '@ - @'],
  ['@: @', '@: @, @, @', '@ = @', '@##@@@', '1. @', '2. @\t3. @', 'b) @', '- **@** @', '@ (@)', '(@)', '@ [@] - @'],
  ['[@]', '@:', '== @ ==', 'Word: @', 'Hint: @', 'Word,Hint', 'Word\tHint', '"@,@', '"@","@"', '| @ | @ |', '', '7'],
].flat()
const STARTS = ['', '', '', '', 'sep=,\n', '#separator:tab\n']

// A list keeps mostly to a few kinds of line.
const file = fc
  .subarray(LINES, { minLength: 1, maxLength: 4 })
  .chain((kinds) => fc.array(fc.constantFrom(...kinds), { minLength: 1, maxLength: 8 }))
  .chain((lines) => fc.constantFrom(...STARTS).map((start) => start + lines.join('\n')))

function fillIn(template) {
  const pieces = []
  const text = template.replaceAll('@', () => {
    const [first, second] = [Math.floor(pieces.length / 20), pieces.length % 20]
    pieces.push(`zy${String.fromCharCode(97 + first, 97 + second)}q`)
    return pieces.at(-1)
  })
  return { text, pieces }
}

test('every piece of text ends in a word, a column, a skipped entry or a warning', () => {
  let lists = 0
  const property = fc.property(file, (template) => {
    const { text, pieces } = fillIn(template)
    let list
    try {
      list = readWordList(text)
    } catch (error) {
      expect(['empty-list', 'broken-file']).toContain(error.code)
      return
    }
    lists++
    // A column shows only its first values, so its other ones have to come out when it is chosen.
    const chosen = list.columns.flatMap(({ samples }, wordColumn) =>
      samples.length === 3 && samples.some((sample) => sample.includes('zy')) ? readWordList(text, { wordColumn }) : [],
    )
    const told = JSON.stringify([list, chosen])
    expect(pieces.filter((piece) => !told.includes(piece))).toEqual([])
  })
  fc.assert(property, { seed: 11, numRuns: 2000 })
  expect(lists).toBeGreaterThan(1500)
})

test.each([
  ['[Pets]\n[Trees]\noak\nelm', '[Pets]'],
  ['Word: cat\nHint: purrs\nHint: meows\nWord: dog\nHint: barks', 'Hint: purrs'],
  ['{"author": "Ms Lee", "words": ["cat"]}', 'author: Ms Lee'],
])('what %j has beside its entries is listed', (file, text) => {
  expect(readWordList(file).skipped).toMatchObject([{ code: 'not-an-entry', text }])
})
