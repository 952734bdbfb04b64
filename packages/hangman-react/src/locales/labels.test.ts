import * as alphabets from 'hangman-core/alphabets'
import { languages } from 'hangman-core/languages'
import { describe, expect, test } from 'vitest'
import * as locales from './index.js'

const BUTTONS = [
  'showHint',
  'giveUp',
  'newWord',
  'tryAgain',
  'playAgain',
  'reveal',
  'solve',
  'yes',
  'no',
  'playSound',
  'speak',
]
// A bare "hang" is Hungarian for "sound".
const GALLOWS = `
  hang[mei] ahorc horca pendu galg forca impicc häng wisiel asmaca висел шибен κρεμάλ תלוי бесен бесил penjat šibeni oběš
  obes poomi hirsipuu croch vješal akaszt gantung kartuv karātav spânzur vislic вешал nyong مشنق اعدام फाँसी ਫਾਂਸੀ 絞首 교수대 treo
`.match(/\S+/g)

const placeholders = (labels) =>
  Object.fromEntries(Object.entries(labels).map(([name, text]) => [name, (text.match(/{\w*}/g) ?? []).sort()]))

test.each(languages)('$name has a locale with its alphabet', ({ code, alphabet }) => {
  expect(new Map(Object.entries(locales)).get(code).alphabet).toBe(new Map(Object.entries(alphabets)).get(alphabet))
})

describe.each(Object.entries(locales))('%s', (code, locale) => {
  const { lang, alphabet, labels } = locale

  test('is plain data, named for its language', () => {
    expect(JSON.parse(JSON.stringify(locale))).toEqual(locale)
    expect([lang, alphabet.lang]).toEqual([code, code])
  })

  test('has every label, with the placeholders of the English one', () => {
    expect(placeholders(labels)).toEqual(placeholders(locales.en.labels))
    expect(Object.values(labels)).not.toContain('')
  })

  test('puts each count after its caption, where it needs no plural', () => {
    expect(labels.dealt).toMatch(/: {count}$/)
    expect(labels.livesLeft).toMatch(/: {lives}$/)
    expect(labels.timeWarning).toMatch(/: {seconds}$/)
    expect(labels.figure).toMatch(/: {wrong}.* {maxWrong}$/)
  })

  test('fits any figure, and has short buttons', () => {
    expect(Object.values(labels).join()).not.toMatch(new RegExp(GALLOWS.join('|'), 'i'))
    expect(BUTTONS.filter((name) => labels[name].length > 28)).toEqual([])
  })

  test('tells a hidden letter from a gap, and a hit from a miss', () => {
    expect(new Set([labels.blank, labels.space, labels.hit, labels.miss, labels.missed]).size).toBe(5)
  })
})
