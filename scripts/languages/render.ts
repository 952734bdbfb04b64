import { readFileSync } from 'node:fs'
import { format, resolveConfig } from 'prettier'
import { markdownTable } from '../markdown-table.js'
import { scriptsFile } from './scripts.js'
import { FOLDERS, readSources, ROOT, type Source } from './sources.js'

const HEAD = '// Written by `npm run generate -- languages`, from the files of each language.\n'
const DOCS = 'docs/languages.md'
const TABLE = /(?<=<!-- The table is written by .*-->\r?\n\r?\n)(?:\|.*\r?\n)+/

const byCode = (a: Source, b: Source) => (a.code < b.code ? -1 : 1)
const exportsOf = (names: string[]) => names.map((name) => `export { ${name} } from './${name}.js'\n`).join('')

const alphabetIndex = (sources: Source[]) => `${HEAD}
  /**
   * The alphabets, and a way to pick one for a word list.
   *
   * @packageDocumentation
   */
  export { alphabetFor } from './guess/alphabet-for.js'
  ${exportsOf(sources.map(({ name }) => name))}`

function list(sources: Source[]): string {
  const entries = [...sources]
    .sort((a, b) => a.ownName.localeCompare(b.ownName, 'en'))
    .map(({ code, ownName, name }) => JSON.stringify({ code, name: ownName, alphabet: name }))
  return `${HEAD}import type { LanguageInfo } from './language-info.js'

    /** Every language, in the order of a menu. */
    export const languages: readonly LanguageInfo[] = [${entries.join()}]`
}

function docs(sources: Source[]): string {
  const rows = sources.map(({ code, ownName, name, alphabet, description }) => [
    `\`${code}\``,
    ownName,
    `\`${name}\``,
    `${alphabet.letters.length}`,
    description,
  ])
  const table = markdownTable([['Code', 'Name', 'Alphabet', 'Keys', 'Rules'], ...rows])
  const page = readFileSync(new URL(DOCS, ROOT), 'utf8')
  if (!TABLE.test(page)) throw new Error(`${DOCS} has lost its table of languages, or the comment above it.`)
  return page.replace(TABLE, () => `${table}\n`)
}

/** Every file that follows from the languages' own, with the text that it should have. */
export async function renderFiles(): Promise<{ file: URL; text: string }[]> {
  const sources = await readSources()
  const withLocale = sources.filter(({ hasLocale }) => hasLocale).sort(byCode)
  const complete = withLocale.filter(({ hasPack }) => hasPack)
  const drafts = {
    [`${FOLDERS.alphabets}index.ts`]: alphabetIndex(sources),
    [`${FOLDERS.alphabets}guess/scripts.ts`]: HEAD + scriptsFile(sources),
    [`${FOLDERS.locales}index.ts`]: HEAD + exportsOf(withLocale.map(({ code }) => code)),
    'packages/hangman-core/src/languages/list.ts': list(complete),
    [DOCS]: docs(complete),
  }
  const style = await resolveConfig(new URL('package.json', ROOT))
  return Promise.all(
    Object.entries(drafts).map(async ([filepath, draft]) => ({
      file: new URL(filepath, ROOT),
      text: await format(draft, { ...style, filepath }),
    })),
  )
}
