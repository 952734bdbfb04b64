// Cuts the manual into the passages that its search can find.
import { readFileSync } from 'node:fs'
import type { Token, Tokens } from 'marked'
import { storyNameFromExport, toId } from 'storybook/internal/csf'
import type { Passage } from '../src/search/search.ts'
import { componentPages, type Entry } from './contents.ts'
import { idsIn } from './markdown.ts'
import { readProps } from './props.ts'

const plain = (markdown = '') =>
  markdown
    .replace(/<!--.*?-->|\]\([^)]*\)|^[->] |\*\*|`|\[(?=[^\]]*\]\()/gm, '')
    .replace(/\s+/g, ' ')
    .trim()

const textOf = (cells: Tokens.TableCell[]) => cells.flatMap(({ text }) => plain(text) || []).join(' · ')

/** A passage for each section of a page, and one for each table row that begins with code. */
export function passagesOf({ id: page, name: pageName }: Entry, tokens: Token[]): Passage[] {
  const ids = idsIn(tokens)
  let section = { page, pageName, title: pageName, text: '', code: '' }
  const passages: Passage[] = [section]

  for (const token of tokens) {
    if (token.type === 'heading' && token.depth === 1) section.title = plain(token.text)
    else if (token.type === 'heading') {
      section = { page, pageName, title: plain(token.text), text: '', code: '' }
      passages.push(Object.assign(section, { section: ids.get(token) }))
    } else if (token.type === 'code') section.code += ` ${token.text}`
    else if (token.type !== 'table') section.text = `${section.text} ${plain(token.raw)}`.trim()
    else {
      for (const row of token.rows) {
        const [first, ...others] = row
        if (!ids.has(first)) section.text += ` ${textOf(row)}`
        else passages.push({ page, pageName, section: ids.get(first), title: plain(first.text), text: textOf(others) })
      }
    }
  }
  return passages
}

/** A passage for each component, and for each of its props and stories. */
export function componentPassages(): Passage[] {
  const components = readProps()
  return componentPages().flatMap(({ id: page, name, title, stories }) => {
    const passage = (heading: string, text?: string, section?: string) => ({
      page,
      pageName: name,
      section,
      title: heading,
      text: plain(text),
    })
    const { description, props = {} } = components[name] ?? {}
    const found = readFileSync(stories, 'utf8').matchAll(/(?:\/\*\* (.*) \*\/\n)?export const (\w+)/g)
    return [
      passage(name, description),
      ...Object.entries(props).map(([prop, docs]) => passage(prop, docs.description, `prop-${prop}`)),
      ...[...found].map(([, text, story = '']) => {
        const storyName = storyNameFromExport(story)
        return passage(storyName, text, `anchor--${toId(title, storyName)}`)
      }),
    ]
  })
}
