import { expect, test } from 'vitest'
import { after, start } from '../../test/play.js'
import { english } from '../alphabets/index.js'
import { getView } from '../index.js'
import { words } from '../words/en-quiz.js'

const categories = [...new Set(words.map(({ category }) => category))]
const wordsIn = (name) => words.filter(({ category }) => category === name)

const partsOf = (text) =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}|’s\b/gu, '')
    .match(/[a-z]+/g)
const lettersOf = (word) => word.toLowerCase().replace(/[^a-z]/g, '')
const stemOf = (part) => part.replace(/(?<=.{3})(?:ies|ied|ing|ers?|ed|es|ly|s|e|y)$/, '').replace(/(.)\1$/, '$1')
const beginsOrEnds = (whole, piece) => piece.length >= 3 && (whole.startsWith(piece) || whole.endsWith(piece))

/** Whether two words are one, share a stem or their first five letters, or one is half of the other. */
const areKin = (part, other) =>
  stemOf(part) === stemOf(other) ||
  (part.length >= 5 && other.startsWith(part.slice(0, 5))) ||
  (part !== 'the' && part !== 'and' && beginsOrEnds(other, part)) ||
  [other, stemOf(other)].some((piece) => piece.length >= 4 && beginsOrEnds(part, piece))

const givesAway = ({ word, hint }) =>
  (lettersOf(word).length > 3 && hint.toLowerCase().includes(word.toLowerCase())) ||
  partsOf(word).some((part) => partsOf(hint).some((other) => areKin(part, other)))

test('has at least 1,500 different answers, each with a clue of its own', () => {
  expect(words.length).toBeGreaterThanOrEqual(1500)
  expect(new Set(words.map(({ word }) => lettersOf(word))).size).toBe(words.length)
  expect(new Set(words.map(({ hint }) => hint)).size).toBe(words.length)
  expect(words.filter(({ hint }) => !/^[A-Z].{9,79}$/.test(hint))).toEqual([])
})

test('has twelve categories, each with short, middling and long answers, and phrases', () => {
  expect(categories).toHaveLength(12)
  for (const name of categories) {
    const answers = wordsIn(name).map(({ word }) => word)
    const between = (least, most) => answers.map(lettersOf).filter(({ length }) => length >= least && length <= most)
    expect(
      Math.min(...[between(1, 4), between(5, 6), between(7, 30)].map(({ length }) => length)),
      name,
    ).toBeGreaterThanOrEqual(15)
    expect(
      answers.filter((word) => word.includes(' ')),
      name,
    ).not.toEqual([])
  }
})

test.each(categories)('%s is won answer by answer with the English keys', (name) => {
  for (const word of wordsIn(name)) {
    expect(word.word).toMatch(/^[a-z]+(?:[ ’-][a-z]+)*$/i)
    const played = after(start(word, { alphabet: english }), ...new Set(lettersOf(word.word)))
    expect(getView(played), word.word).toMatchObject({ status: 'won', wrong: 0 })
  }
})

test.each([
  ['owl', 'Owls hoot'],
  ['juggling', 'What a juggler does'],
  ['jellyfish', 'Not really a fish'],
  ['cork', 'A corkscrew draws it'],
  ['piece of cake', 'A slice of luck'],
  ['Dali', 'Dalí’s name'],
])('the check of clues notices that %s is given away by "%s"', (word, hint) => {
  expect(givesAway({ word, hint })).toBe(true)
})

test('no clue or category holds its answer, a word of it or a stem', () => {
  expect(words.filter(givesAway).map(({ word, hint }) => `${word}: ${hint}`)).toEqual([])
  const isNamed = ({ word, category }) => givesAway({ word, hint: category.replace(' and ', ' ') })
  expect(words.filter(isNamed).map(({ word, category }) => `${word}: ${category}`)).toEqual([])
})
