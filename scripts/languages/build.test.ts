import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { renderFiles } from './render.js'

test('the exports, the lists and the table in the docs are what `npm run generate -- languages` writes', async () => {
  const files = await renderFiles()
  expect(files).not.toEqual([])
  for (const { file, text } of files) expect(readFileSync(file, 'utf8').replaceAll('\r\n', '\n')).toBe(text)
})
