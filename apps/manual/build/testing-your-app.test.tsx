// Runs the tests that docs/testing-your-app.md prints, as they stand there.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'

const [, code] = /^```tsx\n(.*?)^```/ms.exec(readFileSync('docs/testing-your-app.md', 'utf8'))
const file = resolve('apps/manual/generated/testing-your-app.tsx')
mkdirSync(resolve(file, '..'), { recursive: true })
writeFileSync(file, code)
await import(file)
