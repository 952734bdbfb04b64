import { writeFileSync } from 'node:fs'
import { FOLDERS, readSources } from './sources.js'
import { renderFiles } from './render.js'

const files = await renderFiles()
for (const { file, text } of files) writeFileSync(file, text)
console.log(`Wrote ${files.length} files. After adding a language, run "npm run generate -- api" too.`)

for (const { code, hasLocale, hasPack } of await readSources()) {
  if (!hasLocale) console.warn(`"${code}" is in no menu until it has ${FOLDERS.locales}${code}.ts.`)
  if (!hasPack) console.warn(`"${code}" is in no menu until it has scripts/packs/languages/${code}.ts.`)
}
