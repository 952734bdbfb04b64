// Type-checks every ts and tsx block of the Markdown files as a module of its own, and follows every relative link.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { readContents } from '../apps/manual/build/contents.js'
import { anchorsIn } from '../apps/manual/build/markdown.js'

const docs = readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []))
const pages = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  ...readdirSync('packages').map((name) => `packages/${name}/README.md`),
  ...docs,
]

// Inside examples/, where both packages resolve as they do for a user.
const folder = mkdtempSync('examples/docs-')
const config = {
  extends: '../../tsconfig.json',
  include: ['.'],
  exclude: [],
  compilerOptions: { moduleDetection: 'force' },
}
writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config))

const inManual = readContents().map(({ path }) => path)
const faults = docs
  .filter((page) => !inManual.includes(page))
  .map((page) => `${page} is not in the README's table of docs, so the manual lacks it.`)

let blocks = 0
for (const page of pages) {
  const text = readFileSync(page, 'utf8')
  for (const [, language, code = ''] of text.matchAll(/^ *```(tsx?)\n(.*?)^ *```/gms)) {
    writeFileSync(join(folder, `${page.replaceAll('/', '-')}-${++blocks}.${language}`), code)
  }
  for (const [, target = '', anchor] of text.matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]+))?\)/g)) {
    const file = target ? join(dirname(page), target) : page
    if (!existsSync(file)) faults.push(`${page}: the link to ${target} leads nowhere.`)
    else if (anchor && !anchorsIn(file).includes(anchor)) faults.push(`${page}: ${file} has no heading #${anchor}.`)
  }
}

const { status } = spawnSync(`tsc --project ${folder}`, { shell: true, stdio: 'inherit' })
rmSync(folder, { recursive: true })
if (status === 0 && faults.length === 0) {
  console.log(`${blocks} code blocks in ${pages.length} pages compile, and every link leads somewhere.`)
} else {
  console.error(faults.join('\n'))
  process.exitCode = 1
}
