import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { after, solve, start } from '../../test/play.js'
import * as alphabets from '../alphabets/index.js'
import { keysOf, spell } from '../rules/letters.js'

const codes = readdirSync(new URL('.', import.meta.url)).flatMap((file) => /^([a-z]+)\.ts$/.exec(file)?.[1] ?? [])
const packs = await Promise.all(
  codes.map(async (lang) => ({
    lang,
    alphabet: Object.values(alphabets).find((alphabet) => alphabet.lang === lang),
    words: (await import(`../words/${lang}.ts`)).words,
  })),
)
const wordsOf = (lang) => packs.find((pack) => pack.lang === lang).words

describe.each(packs)('the $lang pack', ({ lang, alphabet, words }) => {
  test('has at least 250 different words in at least 5 categories, each with a hint of its own', () => {
    expect(words.length).toBeGreaterThanOrEqual(250)
    // Two words that the same keys spell, such as oso and óso, are one word to a player.
    expect(new Set(words.map(({ word }) => keysOf(word, alphabet))).size).toBe(words.length)
    expect(new Set(words.map(({ hint }) => hint)).size).toBe(words.length)
    expect(new Set(words.map(({ category }) => category)).size).toBeGreaterThanOrEqual(5)
    expect(words.filter(({ hint, category }) => !hint || !category)).toEqual([])
  })

  test('has plain words, none of which its category gives away', () => {
    for (const { word, category } of words) {
      expect(word).toMatch(/^[\p{L}\p{M}]+(?:[ ’׳·\u200c-][\p{L}\p{M}]+){0,2}$/u)
      expect(word).toBe(word.normalize('NFC'))
      expect(category.toLocaleLowerCase(lang).split(' ')).not.toContain(word.toLocaleLowerCase(lang))
    }
  })

  test('is won word by word with its keys, and with upper-case input', () => {
    const upper = (letter) => (letter === 'ß' ? 'ẞ' : letter.toLocaleUpperCase(lang))
    for (const word of words) {
      const dealt = start(word, { alphabet, maxWrong: 1 })
      const places = spell(word.word, alphabet)
      const needed = alphabet.letters.filter((letter) => places.some(({ key }) => key === letter))
      expect(after(dealt, ...needed).wins, word.word).toBe(1)
      expect(after(dealt, ...needed.map(upper)).wins, word.word).toBe(1)
      const solved = after(dealt, solve([...word.word].map(upper).join('')))
      expect(solved.wins, word.word).toBe(1)
    }
  })
})

test('the English pack has 300 lower-case words, 80 of them long, and no hint holds its word', () => {
  const words = wordsOf('en')
  expect(words.length).toBeGreaterThanOrEqual(300)
  expect(words.filter(({ word }) => word.length >= 7).length).toBeGreaterThanOrEqual(80)
  expect(words.filter(({ word, hint }) => !/^[a-z]+$/.test(word) || hint.toLowerCase().includes(word))).toEqual([])
})

test.each(packs.filter(({ lang }) => lang !== 'en'))(
  'the $lang pack has colour pictures of basic things',
  ({ lang, words }) => {
    // Vietnamese puts a space between the syllables of one word.
    const oneWord = lang === 'vi' ? /^\p{L}+(?: \p{L}+)?$/u : /^[\p{L}\p{M}]+$/u
    for (const { hint } of words) expect(hint).toMatch(/^(?!\p{RI})(?:\p{Emoji_Presentation}|\p{ExtPict}\ufe0f)$/u)
    for (const picture of '🐻🐈🐕🦁🐸🍎🍞🥛🌳🌙🏠📖✋') {
      expect(words.find(({ hint }) => hint === picture)?.word, picture).toMatch(oneWord)
    }
  },
)

test('German nouns have their capital, and Russian words their ё', () => {
  expect(wordsOf('de').filter(({ word }) => !/^\p{Lu}/u.test(word))).toEqual([])
  expect(wordsOf('ru').map(({ word }) => word)).toEqual(expect.arrayContaining(['ёж', 'мёд', 'орёл', 'самолёт']))
})
