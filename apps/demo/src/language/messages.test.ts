import { describe, expect, it } from 'vitest'
import { LANGUAGE_CODES, preferredLanguage } from './codes.js'

const files = import.meta.glob('../**/messages/??.ts', { eager: true, import: 'default' })
const folders = new Set(Object.keys(files).map((path) => path.slice(0, -'/en.ts'.length)))

const placeholders = (messages) =>
  Object.fromEntries(Object.entries(messages).map(([key, text]) => [key, new Set(text.match(/\{\w+\}/g))]))

describe.each([...folders])('%s', (folder) => {
  it.each(LANGUAGE_CODES.filter((code) => code !== 'en'))('is translated into %s', (code) => {
    const english = files[`${folder}/en.ts`]
    const messages = files[`${folder}/${code}.ts`] ?? {}
    expect(placeholders(messages)).toEqual(placeholders(english))
    expect(Object.values(messages)).not.toContain('')
    const sentences = Object.values(english).filter((text) => text.match(/(?<!\{)\b[a-z]+\b/gi)?.length > 3)
    expect(Object.values(messages).filter((text) => sentences.includes(text))).toEqual([])
  })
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
