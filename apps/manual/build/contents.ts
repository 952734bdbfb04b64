import { readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { marked, type Token, type Tokens } from 'marked'
import { toId } from 'storybook/internal/csf'

/** A page of the manual. Paths are from the repository's root, where Storybook is started. */
export interface Entry {
  /** Its Markdown file, or the folder of its example. */
  path: string
  /** The heading in the sidebar that it stands under; empty for the first page. */
  group: string
  name: string
  /** Its place in Storybook's addresses. */
  id: string
  /** What an example shows, in Markdown. */
  summary?: string
}

export const EXAMPLES_PAGE = 'docs/examples.md'

const STORIES = 'apps/manual/src/stories'

export const titleOf = ({ group, name }: Pick<Entry, 'group' | 'name'>) => (group ? `${group}/${name}` : name)

const entry = (page: Omit<Entry, 'id'>): Entry => ({ ...page, id: toId(titleOf(page), 'docs') })
const isTable = (token: Token): token is Tokens.Table => token.type === 'table'
const isLink = (token: Token): token is Tokens.Link => token.type === 'link'
const linksIn = (cell?: Tokens.TableCell) => cell?.tokens.filter(isLink) ?? []

function lastTableOf(page: string): Tokens.TableCell[][] {
  const table = marked.lexer(readFileSync(page, 'utf8')).findLast(isTable)
  if (!table) throw new Error(`${page} has no table, and the manual takes its contents from the last one there.`)
  return table.rows
}

function examples(): Entry[] {
  return lastTableOf(EXAMPLES_PAGE).flatMap(([name, shows]) =>
    linksIn(name).map(({ href, text }) =>
      entry({ path: posix.join('docs', href), group: 'Examples', name: text, summary: shows?.text }),
    ),
  )
}

/** The page of each component, which Storybook makes from its file of stories. */
export function componentPages() {
  return readdirSync(STORIES).map((file) => {
    const stories = `${STORIES}/${file}`
    const [, title] = /title: '(.+?)'/.exec(readFileSync(stories, 'utf8')) ?? []
    if (!title) throw new Error(`${stories} needs a title.`)
    return { stories, title, name: posix.basename(title), id: toId(title, 'docs') }
  })
}

/** The pages that the README's table of docs lists, in its order, with the examples after their own list. */
export function readContents(): Entry[] {
  const listed = lastTableOf('README.md').flatMap((row) =>
    linksIn(row.at(-1)).map(({ href, text }) => ({ path: href, group: row[0]?.text ?? '', name: text })),
  )
  return listed.flatMap((page, place) => {
    if (place === 0) return entry({ ...page, group: '', name: 'Introduction' })
    return page.path === EXAMPLES_PAGE ? [entry(page), ...examples()] : entry(page)
  })
}
