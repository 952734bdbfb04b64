import { existsSync, readFileSync, statSync } from 'node:fs'
import { posix } from 'node:path'
import Slugger from 'github-slugger'
import { lexer, Marked, Renderer, type Token, type Tokens } from 'marked'
import { toId } from 'storybook/internal/csf'
import type { Entry } from './contents.ts'

/** Where the manual serves a file that a page links to. As `.txt`, a browser shows it and does not download it. */
export const servedAs = (path: string) => `source/${path.replaceAll('/', '_')}.txt`

const textOf = (tokens: Token[] = []) => tokens.map((token) => ('text' in token ? token.text : token.raw)).join('')

const headingsIn = (tokens: Token[]) =>
  tokens.flatMap((token) => (token.type === 'heading' ? textOf(token.tokens) : []))

/** The ids of a page's headings. */
export function anchorsIn(page: string): string[] {
  const slugger = new Slugger()
  return headingsIn(lexer(readFileSync(page, 'utf8'))).map((text) => slugger.slug(text))
}

/** A link to a component's source leads to its page, where it has one. */
function pageOfComponent(path: string): string | undefined {
  const [, name] = /^packages\/hangman-react\/src\/([\w-]+)\/\1\.tsx$/.exec(path) ?? []
  const stories = `apps/manual/src/stories/${name}.stories.tsx`
  const [, title] = (existsSync(stories) && /title: '(.+?)'/.exec(readFileSync(stories, 'utf8'))) || []
  return title && toId(title, 'docs')
}

/**
 * What the search finds in a page: its headings, and the options, variables and codes that begin a table's rows.
 * Storybook numbers equal ids in this order, so the headings come first and keep theirs.
 */
function termsIn(tokens: Token[]) {
  const slugger = new Slugger()
  const headings = headingsIn(tokens)
  for (const heading of headings) slugger.slug(heading)
  const cells = tokens
    .flatMap((token): Tokens.TableCell[][] => (token.type === 'table' ? token.rows : []))
    .flatMap(([cell]) => (cell?.tokens[0]?.type === 'codespan' ? cell : []))
  return {
    terms: [...headings, ...cells.map((cell) => textOf(cell.tokens))],
    cellIds: new Map(cells.map((cell) => [cell, slugger.slug(textOf(cell.tokens))])),
  }
}

/** A reader of one page's Markdown. It gives headings the ids that GitHub does, and points links into the manual. */
export function createReader(page: string, pageTokens: Token[], contents: Entry[]) {
  const { terms, cellIds } = termsIn(pageTokens)
  const slugger = new Slugger()
  const headings: { id: string; text: string }[] = []
  const linkedFiles = new Set<string>()

  function addressOf(href: string): string {
    if (/^\w+:/.test(href)) return href
    const [target, anchor] = href.split('#')
    const path = target ? posix.join(posix.dirname(page), target).replace(/\/$/, '') : page
    const id = contents.find((entry) => entry.path === path)?.id ?? pageOfComponent(path)
    if (id) return `./?path=/docs/${id}${anchor ? `#${anchor}` : ''}`
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
      throw new Error(`${page} links to ${href}, which is neither a page of the manual nor a file.`)
    }
    linkedFiles.add(path)
    return servedAs(path)
  }

  const markdown = new Marked({
    renderer: {
      heading({ tokens, depth }) {
        const html = this.parser.parseInline(tokens)
        const text = textOf(tokens)
        const id = slugger.slug(text)
        if (depth === 2) headings.push({ id, text })
        return `<h${depth} id="${id}"><a href="${addressOf(`#${id}`)}" target="_top">${html}</a></h${depth}>`
      },
      link({ href, tokens }) {
        return `<a href="${addressOf(href)}" target="_top">${this.parser.parseInline(tokens)}</a>`
      },
      tablecell(cell) {
        const html = Renderer.prototype.tablecell.call(this, cell)
        return cellIds.has(cell) ? html.replace('<td', `<td id="${cellIds.get(cell)}"`) : html
      },
      table(token) {
        return `<div class="manual-table" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`
      },
    },
  })
  return { markdown, headings, terms, linkedFiles }
}
