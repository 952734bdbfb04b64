import { fileURLToPath } from 'node:url'
import * as alphabets from 'hangman-core/alphabets'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { fromSource } from '../../../../scripts/from-source.js'
import * as locales from './index.js'

const ENTRY = fileURLToPath(new URL('entry.js', import.meta.url)).replaceAll('\\', '/')
const nameOf = (alphabet) => Object.entries(alphabets).find(([, value]) => value === alphabet)[0]

/** The language files that leave code in a real bundle of this source. */
async function bundled(source) {
  const { output } = await build({
    ...fromSource,
    configFile: false,
    logLevel: 'silent',
    plugins: [
      { name: 'entry', resolveId: (id) => (id === ENTRY ? id : null), load: (id) => (id === ENTRY ? source : null) },
    ],
    build: { write: false, minify: false, rolldownOptions: { input: ENTRY, preserveEntrySignatures: 'strict' } },
  })
  return Object.entries(output[0].modules)
    .filter(([, { renderedLength }]) => renderedLength > 0)
    .flatMap(([id]) => /src\/((?:alphabets|locales|words)\/.+)\.ts$/.exec(id)?.[1] ?? [])
    .sort()
}

test.each(Object.values(locales))('a bundle of $lang holds no other language', async ({ lang, alphabet }) => {
  const name = nameOf(alphabet)
  const files = await bundled(`
    export { ${name} } from 'hangman-core/alphabets'
    export { words } from 'hangman-core/words/${lang}'
    export { ${lang} } from 'hangman-react/locales'`)

  // Italian, Dutch and Portuguese have the very keys of English.
  const shared = alphabet.letters === alphabets.english.letters ? ['alphabets/english'] : []
  expect(new Set(files)).toEqual(new Set([...shared, `alphabets/${name}`, `locales/${lang}`, `words/${lang}`]))
})
