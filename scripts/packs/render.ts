import { readdirSync } from 'node:fs'
import { basename } from 'node:path'
import { format, resolveConfig } from 'prettier'
import { readNames, readSource } from './cldr.js'
import { applyEdits, type Edits } from './edits.js'

const LINE_LENGTH = 110
const core = new URL('../../packages/hangman-core/', import.meta.url)

function wrap(entries: string[]): string {
  const lines: string[] = []
  for (const entry of entries) {
    const longer = `${lines.at(-1)}, ${entry}`
    if (lines.length > 0 && longer.length <= LINE_LENGTH) lines[lines.length - 1] = longer
    else lines.push(entry)
  }
  return lines.map((line) => `\n    ${line}`).join(',')
}

function packOf(lang: string, edits: Edits): string {
  const language = new Intl.DisplayNames('en', { type: 'language' }).of(lang)
  const categories = applyEdits(lang, readNames(edits.source ?? lang), edits).map(
    ({ name, words }) => `${JSON.stringify(name)}: \`${wrap(words.map(({ hint, word }) => `${hint} ${word}`))}\`,`,
  )
  return `// Written by \`npm run generate -- packs\`. To change a word, edit scripts/packs/languages/${lang}.ts.
    import { packWithPictures } from '../pack.js'
    import type { Word } from '../types.js'

    /**
     * ${language} words for children, each with a category and an emoji as its hint.
     * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
     */
    export const words: readonly Word[] = packWithPictures({
      ${categories.join('\n')}
    })`
}

function notice(): string {
  const { version } = JSON.parse(readSource('package.json')) as { version: string }
  return `# Notice

The word packs other than English are derived from the emoji names of the [Unicode CLDR](https://cldr.unicode.org/),
as published in \`cldr-annotations-full\` ${version}. The choice of pictures, the categories and the words that replace
CLDR's or are added to them are model-written. The licence of that package follows in full; the packs use its data
files only.

\`\`\`text
${readSource('LICENSE').trim()}
\`\`\``
}

/** Every generated file, with the text that it should have. */
export async function renderFiles(): Promise<{ file: URL; text: string }[]> {
  const drafts: [string, string][] = [['NOTICE.md', notice()]]
  const files = readdirSync(new URL('languages/', import.meta.url)).filter((file) => file.endsWith('.ts'))
  for (const lang of files.map((file) => basename(file, '.ts'))) {
    const { edits } = (await import(`./languages/${lang}.ts`)) as { edits: Edits }
    drafts.push([`src/words/${lang}.ts`, packOf(lang, edits)])
  }
  const style = await resolveConfig(new URL('package.json', core))
  return Promise.all(
    drafts.map(async ([filepath, draft]) => ({
      file: new URL(filepath, core),
      text: await format(draft, { ...style, filepath }),
    })),
  )
}
