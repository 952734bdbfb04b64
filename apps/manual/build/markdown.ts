import { readFileSync, statSync } from 'node:fs'
import { posix } from 'node:path'
import Slugger from 'github-slugger'
import { lexer, Marked, Renderer, type Token, type Tokens } from 'marked'
import { addressOf } from '../src/navigation/place.ts'
import { componentPages, type Entry } from './contents.ts'

/** Where the manual serves a file that a page links to. As `.txt`, a browser shows it and does not download it. */
export const servedAs = (path: string) => `source/${path.replaceAll('/', '_')}.txt`

const textOf = (tokens: Token[] = []) => tokens.map((token) => ('text' in token ? token.text : token.raw)).join('')

/**
 * The ids of a page's headings, and of the table cells that begin a row with code, such as an option's name. Equal ids
 * are numbered, so the headings come first and get the ids that they have on GitHub.
 */
export function idsIn(tokens: Token[]): Map<Token | Tokens.TableCell, string> {
  const slugger = new Slugger()
  const headings = tokens.flatMap((token) => (token.type === 'heading' ? token : []))
  const cells = tokens
    .flatMap((token): Tokens.TableCell[][] => (token.type === 'table' ? token.rows : []))
    .flatMap(([cell]) => (cell?.tokens[0]?.type === 'codespan' ? cell : []))
  return new Map([...headings, ...cells].map((each) => [each, slugger.slug(textOf(each.tokens))]))
}

/** The ids of a page's headings. */
export const anchorsIn = (page: string): string[] => [
  ...idsIn(lexer(readFileSync(page, 'utf8')).filter(({ type }) => type === 'heading')).values(),
]

/** A link to a component's source leads to its page, where it has one. */
function pageOfComponent(path: string): string | undefined {
  const [, name] = /^packages\/hangman-react\/src\/([\w-]+)\/\1\.tsx$/.exec(path) ?? []
  return componentPages().find(({ stories }) => stories.endsWith(`/${name}.stories.tsx`))?.id
}

/** A reader of one page's Markdown. It gives headings the ids that GitHub does, and points links into the manual. */
export function createReader(page: string, pageTokens: Token[], contents: Entry[]) {
  const ids = idsIn(pageTokens)
  const headings: { id: string; text: string }[] = []
  const linkedFiles = new Set<string>()

  function hrefFor(href: string): string {
    if (/^\w+:/.test(href)) return href
    const [target, anchor] = href.split('#')
    const path = target ? posix.join(posix.dirname(page), target).replace(/\/$/, '') : page
    const id = contents.find((entry) => entry.path === path)?.id ?? pageOfComponent(path)
    if (id) return addressOf({ page: id, section: anchor })
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
      throw new Error(`${page} links to ${href}, which is neither a page of the manual nor a file.`)
    }
    linkedFiles.add(path)
    return servedAs(path)
  }

  const markdown = new Marked({
    renderer: {
      heading(token) {
        const { tokens, depth } = token
        const html = this.parser.parseInline(tokens)
        const text = textOf(tokens)
        const id = ids.get(token) ?? ''
        if (depth === 2) headings.push({ id, text })
        return `<h${depth} id="${id}"><a href="${hrefFor(`#${id}`)}" target="_top">${html}</a></h${depth}>`
      },
      link({ href, tokens }) {
        return `<a href="${hrefFor(href)}" target="_top">${this.parser.parseInline(tokens)}</a>`
      },
      tablecell(cell) {
        const html = Renderer.prototype.tablecell.call(this, cell)
        return ids.has(cell) ? html.replace('<td', `<td id="${ids.get(cell)}"`) : html
      },
      table(token) {
        const kind = token.header[2]?.text === 'Description' ? 'manual-table manual-api' : 'manual-table'
        return `<div class="${kind}" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`
      },
    },
  })
  return { markdown, headings, linkedFiles }
}
