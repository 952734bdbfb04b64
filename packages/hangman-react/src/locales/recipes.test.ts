import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll, expect, test } from 'vitest'
import { after, pattern, start } from '../../../hangman-core/test/play.js'

const page = readFileSync(new URL('../../../../docs/languages.md', import.meta.url), 'utf8')
const alphabets = fileURLToPath(new URL('../../../hangman-core/src/alphabets/index.ts', import.meta.url))
const folder = mkdtempSync(join(tmpdir(), 'hangman-recipes-'))
afterAll(() => rmSync(folder, { recursive: true }))

/** Runs the very code block of the page that exports this name. */
async function recipe(name) {
  const block = page.split(/^```\w*$/m).find((text) => text.includes(`export const ${name}:`))
  const file = join(folder, `${name}.ts`)
  writeFileSync(file, block.replace("'hangman-core/alphabets'", JSON.stringify(alphabets)))
  return (await import(file))[name]
}

const shown = (alphabet, word, guesses) => pattern(after(start(word, { alphabet }), guesses))

test('folding the German umlauts', async () => {
  const alphabet = await recipe('plainGerman')
  expect(alphabet.rows.flat()).toHaveLength(26)
  expect(shown(alphabet, 'Füße', 'us')).toBe('_üss_')
  expect(shown({ ...alphabet, fold: { ü: 'ue' } }, 'Füße', 'e')).toBe('__e__e')
})

test('making French accents their own keys', async () => {
  const alphabet = await recipe('accentedFrench')
  expect(shown(alphabet, 'élève', 'e')).toBe('____e')
  expect(shown(alphabet, 'élève', 'É')).toBe('é____')
  expect(alphabet.letters.slice(0, 4)).toEqual([...'aàâb'])
})

test('adding Esperanto', async () => {
  const { alphabet } = await recipe('eo')
  expect(shown(alphabet, 'ĉirkaŭ', 'cu')).toBe('______')
  expect(shown(alphabet, 'ĉirkaŭ', 'ĈŬ')).toBe('ĉ____ŭ')
})
