import { createHash } from 'node:crypto'
import { checkWord } from 'hangman-core'
import { languages } from 'hangman-core/languages'
import { describe, expect, it } from 'vitest'
import { loadPack } from '../../language/word-language.js'
import pinned from './fixtures/words.json'
import { listFor, loadList, QUIZ_FROM, wordOf } from './words.js'

const frozen = Object.keys(import.meta.glob('./lists/*.json')).map((path) => /([\w-]+)\.json$/.exec(path)[1])
const daysAfter = (date, days) => new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10)

async function wordOn(code, date, keepsFirstList) {
  const name = listFor(code, date, keepsFirstList)
  return wordOf(name, await loadList(name), date).word
}

it('has a pin for each frozen list, and a list for each pin', () => {
  expect(frozen.toSorted()).toEqual(Object.keys(pinned).toSorted())
})

describe.each(frozen)('the daily list %s', (name) => {
  const [code] = name.split('-')

  it('is frozen', async () => {
    const spellings = (await loadList(`daily-${name}`)).map(([word]) => word).join('\n')
    const { sha256, ...days } = pinned[name]
    expect(createHash('sha256').update(spellings).digest('hex')).toBe(sha256)
    for (const [date, word] of Object.entries(days)) expect(await wordOn(code, date, name === code)).toBe(word)
  })

  it('can be played on that language’s keys', async () => {
    const { locale } = await loadPack(code)
    expect((await loadList(`daily-${name}`)).filter(([word]) => checkWord(word, locale.alphabet))).toEqual([])
  })
})

it.each(languages.map(({ code }) => code))('has a word in %s', async (code) => {
  const { locale } = await loadPack(code)
  expect(checkWord(await wordOn(code, '2030-01-01'), locale.alphabet)).toBeUndefined()
})

it('keeps the English words of the dates before the quiz pack', async () => {
  expect(await wordOn('en', '2027-01-31')).toBe(await wordOn('en', '2027-01-31', true))
  expect(await wordOn('en', '2027-02-01')).not.toBe(await wordOn('en', '2027-02-01', true))
})

it('deals no English word from the quiz pack that was the word of one of the 365 days before', async () => {
  const lastSeen = new Map()
  for (let day = -366; day < 10 * 366; day++) {
    const word = (await wordOn('en', daysAfter(QUIZ_FROM, day))).toLowerCase()
    if (day >= 0) expect(day - (lastSeen.get(word) ?? -Infinity), word).toBeGreaterThan(366)
    lastSeen.set(word, day)
  }
})
