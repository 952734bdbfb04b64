import { readdirSync, readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { expect, test } from 'vitest'
import { renderFiles } from './render.js'

test('the packs and their notice are what `npm run generate -- packs` writes', async () => {
  const files = await renderFiles()
  const folder = new URL('../../packages/hangman-core/src/words/', import.meta.url)
  const packs = readdirSync(folder).filter((file) => /^[a-z]+\.ts$/.test(file) && file !== 'en.ts')
  expect(new Set(files.map(({ file }) => basename(file.pathname)))).toEqual(new Set(['NOTICE.md', ...packs]))
  for (const { file, text } of files) expect(readFileSync(file, 'utf8').replaceAll('\r\n', '\n')).toBe(text)
})
