import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { format, resolveConfig } from 'prettier'
import { readPictures } from '../../packages/hangman-core/src/pack.js'
import * as languages from './languages/index.js'
import { PICTURES, type Edits } from './pictures.js'

const LINE_LENGTH = 110
const core = new URL('../../packages/hangman-core/', import.meta.url)
const require = createRequire(import.meta.url)
const source = dirname(require.resolve('cldr-annotations-full/package.json'))

interface Annotations {
  annotations: { annotations: Record<string, { tts?: string[] }> }
}

const readSource = (path: string): string => readFileSync(join(source, path), 'utf8')

/** The `🐻 bear` entries of each category. */
function entriesOf(lang: string, { rename, exclude = '' }: Edits): string[][] {
  const names = (JSON.parse(readSource(`annotations/${lang}/annotations.json`)) as Annotations).annotations.annotations
  const renamed = new Map(readPictures(rename).map(({ hint, word }) => [hint, word]))
  const entries = PICTURES.map((pictures) =>
    pictures.split(/\s+/).flatMap((picture) => {
      // The source's keys lack the selector that asks for a colour picture.
      const name = names[picture.replace('\ufe0f', '')]?.tts?.[0]
      if (!name) throw new Error(`CLDR has no "${lang}" name for ${picture}. Take it out of pictures.ts.`)
      const word = renamed.get(picture) ?? (/\s/.test(name) ? undefined : name)
      renamed.delete(picture)
      return word && !exclude.includes(picture) ? [`${picture} ${word}`] : []
    }),
  )
  const [unused] = renamed.keys()
  if (unused) throw new Error(`"${lang}" renames ${unused}, which is in no category. Add it to pictures.ts.`)
  return entries
}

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
  const categories = entriesOf(lang, edits).map(
    (entries, index) => `${JSON.stringify(edits.categories[index])}: \`${wrap(entries)}\`,`,
  )
  return `// Written by \`npm run build:packs\`. To change a word, edit scripts/packs/languages/${lang}.ts.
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
CLDR's are model-written. The licence of that package follows in full; the packs use its data files only.

\`\`\`text
${readSource('LICENSE').trim()}
\`\`\``
}

/** Every generated file, with the text that it should have. */
export async function renderFiles(): Promise<{ file: URL; text: string }[]> {
  const drafts: [string, string][] = [['NOTICE.md', notice()]]
  for (const [lang, edits] of Object.entries(languages)) drafts.push([`src/words/${lang}.ts`, packOf(lang, edits)])
  const style = await resolveConfig(new URL('package.json', core))
  return Promise.all(
    drafts.map(async ([filepath, draft]) => ({
      file: new URL(filepath, core),
      text: await format(draft, { ...style, filepath }),
    })),
  )
}
