// Storybook finds its pages as MDX files. These are written from the Markdown in docs/, which is the only text.
import { execFileSync } from 'node:child_process'
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { readContents, titleOf, type Entry } from './contents.ts'
import { servedAs } from './markdown.ts'
import { planPage, type PlannedBlock } from './page.ts'
import { componentPassages } from './search.ts'

export const GENERATED = resolve('apps/manual/generated')

/** Leaves a file alone that would not change, so that the dev server reloads only the edited page. */
function write(name: string, text: string): string {
  const file = resolve(GENERATED, name)
  mkdirSync(dirname(file), { recursive: true })
  if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text)
  return file
}

const sourceOf = ({ module, ...block }: PlannedBlock) =>
  module ? `{ ...${JSON.stringify(block)}, load: () => import(${JSON.stringify(module)}) }` : JSON.stringify(block)

function writePage(entry: Entry, place: number, contents: Entry[]) {
  let snippets = 0
  const saveSnippet = (code: string) => write(`${entry.id}-${++snippets}.tsx`, code)
  const { blocks, headings, passages, linkedFiles } = planPage(entry, contents, saveSnippet)
  // The mark tells a browser the encoding, which a static host may not.
  for (const path of linkedFiles) write(`static/${servedAs(path)}`, `\ufeff${readFileSync(path, 'utf8')}`)

  const around = { id: entry.id, headings, previous: contents[place - 1], next: contents[place + 1] }
  write(`${entry.id}.js`, `export default { ...${JSON.stringify(around)}, blocks: [${blocks.map(sourceOf).join()}] }`)
  const tags = blocks.some(({ translated }) => translated) ? [] : ['one-language']
  const mdx = `import { Meta } from '@storybook/addon-docs/blocks'
import { Guide } from '../src/page/guide.js'
import page from './${entry.id}.js'

<Meta title=${JSON.stringify(titleOf(entry))} tags={${JSON.stringify(tags)}} />

<Guide {...page} />
`
  return { group: entry.group, file: write(`${entry.id}.mdx`, mdx), passages }
}

/** Writes every page and the text for the search, and returns the pages' files in order. */
export function writePages() {
  const pages = readContents().map(writePage)
  write('static/search.json', JSON.stringify([...pages.flatMap(({ passages }) => passages), ...componentPassages()]))
  return pages
}

/** Adds the element's real script, the icon and a licence to the files that pages link to, and gives their folder. */
export function writeStaticFiles(): string {
  const folder = resolve(GENERATED, 'static')
  execFileSync(process.execPath, ['--import', 'tsx', 'apps/manual/build/element.ts', folder], { stdio: 'inherit' })
  copyFileSync('apps/demo/public/icon.svg', `${folder}/favicon.svg`)
  // Storybook bundles its toolbar without Vite, so the search library is not in Vite's list of licences.
  const licence = readFileSync('apps/manual/node_modules/minisearch/LICENSE.txt', 'utf8')
  write('static/LICENSES-search.md', `## minisearch (MIT)\n\n${licence}`)
  return folder
}
