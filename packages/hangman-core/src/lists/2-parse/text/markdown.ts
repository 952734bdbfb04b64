import { share } from '../../evidence.js'
import { entryLines } from './lines.js'

const FRONT_MATTER = /^---\n(?=(?:.+\n){0,20}(?:title|layout|description|tags):)(?:.+\n){1,20}?---\n(?=\s*\S)/
const PROSE = /\S \S.*[.!?]\s*$|\]\(|:\/\/|<\/?[a-z]/
const EMPHASIS = /(?<![\p{L}\p{N}*_`])(\*{1,3}|_{1,2}|`)(?=[\p{L}(¿¡])([^*_`\t]{1,200})(?<! )\1(?![\p{L}\p{N}*_`])/gu
const BOLD_BEFORE_HINT = /^(\*\*[^*:]{1,200}\*\*) +(?=[\p{L}`*_])(?!.*(?:[\t:=]| [-–—] ))/u

/** Blanks the settings at the top of a Markdown page, and keeps the line numbers. */
export const withoutFrontMatter = (text: string): string => text.replace(FRONT_MATTER, (all) => all.replace(/.+/g, ''))

/** Blanks the sentences, links and HTML beside Markdown tables. `skipLeftOvers` reports them. */
export function withoutProse(lines: string[]): string[] {
  const hasRows = share(entryLines(lines), (line) => line.includes('|')) > 0.25
  if (!hasRows || !lines.some((line) => /^[ :|]*-{3,}[ :]*\|/.test(line))) return lines
  return lines.map((line) => (!line.includes('|') && (line.length > 200 || PROSE.test(line)) ? '' : line))
}

/** Removes the outer bars of a Markdown table. */
export function withoutTableFrame(lines: string[]): string[] {
  const isFramed = share(entryLines(lines), (line) => line.startsWith('|') && line.trimEnd().endsWith('|')) > 0.25
  return isFramed ? lines.map((line) => line.replace(/^\|/, '')) : lines
}

/** Removes Markdown's bold, italic and code marks. Puts a tab after a bold word if nothing else separates its hint. */
export function withoutEmphasis(lines: string[]): string[] {
  // If no line starts with such a mark, the marks are part of the hints' text.
  const isMarkdown = entryLines(lines).some((line) => /^[\s|]*[*_`]/.test(line))
  return isMarkdown ? lines.map((line) => line.replace(BOLD_BEFORE_HINT, '$1\t').replace(EMPHASIS, '$2')) : lines
}
