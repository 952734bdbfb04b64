import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import english from '../../../language/catalogs/en.json'

const messages = english.notices

// The library exports its codes only as types, so they are read from its source. A test of the site demands the other
// languages for every English message.
const source = (path) =>
  readFileSync(new URL(`../../../../../../packages/hangman-core/src/${path}`, import.meta.url), 'utf8')

const listCodes = [...source('lists/notices.ts').matchAll(/^ {2}'?([a-z-]+)'?: \(([^)]*)\) =>/gm)].map(
  ([, code, type]) => [code, type],
)
const fileSource = source('../../hangman-files/src/notices.ts')
const fileCodes = [...source('../../hangman-files/src/types.ts').matchAll(/'([a-z]+-[a-z]+)'(?= \||$)/gm)].map(
  ([, code]) => [code, fileSource.slice(fileSource.indexOf(`'${code}'`)).split('\n\n')[0]],
)
const wordCodes = [
  ...(source('rules/word.ts') + source('rules/alphabet.ts')).matchAll(/fault\(\s*'([a-z-]+)'(.*?)\)$/gms),
].map(([, code, call]) => [code, /\{[^{}]*\},?\s*$/.exec(call)?.[0] ?? ''])

it('finds the codes of the library', () => {
  expect(listCodes.length).toBeGreaterThanOrEqual(28)
  expect(fileCodes.length).toBeGreaterThanOrEqual(4)
  expect(wordCodes.length).toBeGreaterThanOrEqual(5)
})

describe.each([...listCodes, ...fileCodes, ...wordCodes])('%s', (code, params) => {
  it('has a message that names only values which the library gives', () => {
    expect(messages).toHaveProperty([code])
    for (const [, name] of messages[code].matchAll(/\{(\w+)\}/g)) expect(params.match(/\w+/g)).toContain(name)
  })
})
