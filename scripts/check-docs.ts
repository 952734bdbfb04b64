// Type-checks every ts and tsx block of the Markdown files as a module of its own, and follows every relative link.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

const pages = [
  'README.md',
  ...readdirSync('packages').map((name) => `packages/${name}/README.md`),
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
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

const deadLinks: string[] = []
let blocks = 0
for (const page of pages) {
  const text = readFileSync(page, 'utf8')
  for (const [, language, code = ''] of text.matchAll(/^ *```(tsx?)\n(.*?)^ *```/gms)) {
    writeFileSync(join(folder, `${page.replaceAll('/', '-')}-${++blocks}.${language}`), code)
  }
  for (const [, target = ''] of text.matchAll(/\]\((?!\w+:)([^)#]+)/g)) {
    if (!existsSync(join(dirname(page), target))) deadLinks.push(`${page}: the link to ${target} leads nowhere.`)
  }
}

const { status } = spawnSync(`tsc --project ${folder}`, { shell: true, stdio: 'inherit' })
rmSync(folder, { recursive: true })
if (status === 0 && deadLinks.length === 0) {
  console.log(`${blocks} code blocks in ${pages.length} pages compile, and every link leads somewhere.`)
} else {
  console.error(deadLinks.join('\n'))
  process.exitCode = 1
}
