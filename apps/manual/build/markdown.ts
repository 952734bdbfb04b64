import { readFileSync, statSync } from 'node:fs'
import { posix } from 'node:path'
import Slugger from 'github-slugger'
import { lexer, Marked, Renderer, type Token } from 'marked'
import type { Entry } from './contents.ts'

/** Where the manual serves a file that a page links to. As `.txt`, a browser shows it and does not download it. */
export const servedAs = (path: string) => `source/${path.replaceAll('/', '_')}.txt`

const textOf = (tokens: Token[] = []) => tokens.map((token) => ('text' in token ? token.text : token.raw)).join('')

/** The ids of a page's headings. */
export function anchorsIn(page: string): string[] {
  const slugger = new Slugger()
  return lexer(readFileSync(page, 'utf8')).flatMap((token) =>
    token.type === 'heading' ? slugger.slug(textOf(token.tokens)) : [],
  )
}

/** A reader of one page's Markdown. It gives headings the ids that GitHub does, and points links into the manual. */
export function createReader(page: string, contents: Entry[]) {
  const slugger = new Slugger()
  const headings: { id: string; text: string }[] = []
  const linkedFiles = new Set<string>()

  function addressOf(href: string): string {
    if (/^\w+:/.test(href)) return href
    const [target, anchor] = href.split('#')
    const path = target ? posix.join(posix.dirname(page), target).replace(/\/$/, '') : page
    const id = contents.find((entry) => entry.path === path)?.id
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
      table(token) {
        return `<div class="manual-table" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`
      },
    },
  })
  return { markdown, headings, linkedFiles }
}
