import { writeFileSync } from 'node:fs'
import { renderFiles } from './render.js'

const files = await renderFiles()
for (const { file, text } of files) writeFileSync(file, text)
console.log(`Wrote ${files.length} files in packages/hangman-core.`)
