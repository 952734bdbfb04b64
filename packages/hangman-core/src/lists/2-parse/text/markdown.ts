import { share } from '../../evidence.js'
import { entryLines } from './lines.js'

const EMPHASIS = /(?<![\p{L}\p{N}*_`])(\*{1,3}|_{1,2}|`)(?=[\p{L}(¿¡])([^*_`\t]{1,200})(?<! )\1(?![\p{L}\p{N}*_`])/gu
const BOLD_BEFORE_HINT = /^(\*\*[^*:]{1,200}\*\*) +(?=[\p{L}`*_])(?!.*(?:[\t:=]| [-–—] ))/u

/** Takes off the outer bars of a Markdown table. */
export function withoutTableFrame(lines: string[]): string[] {
  const isFramed = share(entryLines(lines), (line) => line.startsWith('|') && line.trimEnd().endsWith('|')) > 0.6
  return isFramed ? lines.map((line) => line.replace(/^\|/, '')) : lines
}

/** Takes off Markdown's bold, italic and code marks. Where only bold type sets a word off from its hint, a tab does. */
export function withoutEmphasis(lines: string[]): string[] {
  // The marks of a list that has them only in its hints are the hints' own text.
  const isMarkdown = entryLines(lines).some((line) => /^[\s|]*[*_`]/.test(line))
  return isMarkdown ? lines.map((line) => line.replace(BOLD_BEFORE_HINT, '$1\t').replace(EMPHASIS, '$2')) : lines
}
