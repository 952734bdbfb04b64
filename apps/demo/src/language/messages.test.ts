import { describe, expect, it } from 'vitest'
import { LANGUAGE_CODES, preferredLanguage } from './codes.js'
import { translator } from './translate.js'

const files = import.meta.glob('./catalogs/*.json', { eager: true, import: 'default' })
const catalogOf = (code) => files[`./catalogs/${code}.json`]

/** Every text of a language, under `section.key`. */
const textsOf = (code) =>
  Object.fromEntries(
    Object.entries(catalogOf(code)).flatMap(([section, texts]) =>
      Object.entries(texts).map(([key, text]) => [`${section}.${key}`, text]),
    ),
  )

const english = textsOf('en')
const placeholders = (text) => new Set(text.match(/\{+\w*\}+/g))
const asEnglish = (key) => key.replace(/_(zero|one|two|few|many)$/, '_other')

describe.each(LANGUAGE_CODES)('the catalog of %s', (code) => {
  const texts = textsOf(code)
  const rules = new Intl.PluralRules(code)
  const forms = new Set(['other', ...Array.from({ length: 200 }, (_, count) => rules.select(count))])

  it('has every key, and every plural in each form that its language counts with', () => {
    const wanted = Object.keys(english)
      .filter((key) => key === asEnglish(key))
      .flatMap((key) => (key.endsWith('_other') ? [...forms].map((form) => key.replace(/other$/, form)) : key))
    expect(Object.keys(texts).toSorted()).toEqual(wanted.toSorted())
    expect(Object.values(texts)).not.toContain('')
  })

  it('has the placeholders of English', () => {
    for (const [key, text] of Object.entries(texts)) {
      // Hebrew writes one and two as words.
      const counted = code === 'he' && /_(one|two)$/.test(key) ? text.concat('{{count}}') : text
      expect(placeholders(counted), key).toEqual(placeholders(english[asEnglish(key)]))
    }
  })
})

it.each(LANGUAGE_CODES.filter((code) => code !== 'en'))('the catalog of %s leaves no sentence in English', (code) => {
  const sentences = Object.values(english).filter((text) => text.match(/(?<!\{)\b[a-z]+\b/gi)?.length > 3)
  expect(Object.values(textsOf(code)).filter((text) => sentences.includes(text))).toEqual([])
})

it('picks the plural form, and writes the count as the language does', () => {
  const t = translator(catalogOf('pl'), 'pl', 'maker')
  const texts = [1, 22, 25, 12_000].map((count) => t('count', { count }))
  expect(texts).toEqual(['1 słowo w grze', '22 słowa w grze', '25 słów w grze', '12\u00a0000 słów w grze'])
})

it('falls back to English, with the plurals of English', () => {
  const t = translator({ maker: { copy: '' } }, 'ru', 'maker')
  expect([t('copy'), t('count', { count: 21 })]).toEqual(['Copy', '21 words in the game'])
})

it('leaves a value that looks like a placeholder as it is', () => {
  expect(translator({}, 'en', 'duel')('choose', { name: '{{name}} $&' })).toBe('{{name}} $&, choose a word')
})

it.each([
  [['pt-BR', 'en'], 'pt'],
  [['ja', 'UK-ua'], 'uk'],
  [['iw_IL'], 'he'],
  [['ja', 'constructor'], 'en'],
  [[], 'en'],
])('starts a browser that asks for %j in %s', (tags, code) => {
  expect(preferredLanguage(tags)).toBe(code)
})
