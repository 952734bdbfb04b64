import { expect, test } from 'vitest'
import { readNames } from './cldr.js'
import { applyEdits } from './edits.js'

const english = readNames('en')
const categories = { animals: 'A', food: 'F', nature: 'N', places: 'P', games: 'G', body: 'B', things: 'T' }
const build = (edits, names = english) => applyEdits('en', names, { categories, rename: '🍎 apple', ...edits })
const foodOf = (edits) =>
  build(edits)
    .find(({ name }) => name === 'F')
    .words.map(({ word }) => word)

test('a name of several words is left out, unless it is written out', () => {
  expect(foodOf({})).toEqual(expect.arrayContaining(['apple', 'pear']))
  expect(foodOf({})).not.toContain('ice cream')
  expect(foodOf({ rename: '🍨 ice cream' })).toContain('ice cream')
})

test('a language leaves pictures out, and adds its own', () => {
  const food = foodOf({ exclude: '🍐 🍌', add: { food: '🥧 pie, 🍵 tea' } })
  expect(food).toEqual([...foodOf({}).filter((word) => word !== 'pear' && word !== 'banana'), 'pie', 'tea'])
})

test.each([
  [{ rename: '🍎 apple 🍐 pear' }, 'has the entry "🍎 apple 🍐 pear"'],
  [{ rename: '🍎apple' }, 'has the entry "🍎apple "'],
  [{ rename: '🥧 pie' }, 'names 🥧, which is not in pictures.ts'],
  [{ exclude: '🍐🍌' }, 'names 🍐🍌, which is not in pictures.ts'],
  [{ rename: '🍎 apple, 🍎 pippin' }, 'names 🍎 twice'],
  [{ exclude: '🍎' }, 'names 🍎 twice'],
  [{ add: { food: '🍐 pear' } }, 'adds 🍐, which every pack has'],
])('%j is refused, with the file to mend', (edits, problem) => {
  expect(() => build(edits)).toThrow(`scripts/packs/languages/en.ts ${problem}`)
})

test('a picture that CLDR does not name needs an edit', () => {
  const withoutPear = (picture) => (picture === '🍐' ? undefined : english(picture))
  expect(() => build({}, withoutPear)).toThrow('CLDR has no "en" name for 🍐')
  expect(build({ rename: '🍐 pear' }, withoutPear)[1].words).toContainEqual({ hint: '🍐', word: 'pear' })
})
