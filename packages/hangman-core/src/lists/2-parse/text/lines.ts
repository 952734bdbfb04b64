import { SAMPLE_SIZE, hasLetter } from '../../evidence.js'
import { excerpt } from '../../table.js'
import { strictKindOf } from '../../vocabulary/recognise.js'

// Not comments: "#" as a column name, the numbered line "#1 cat" and the formula error "#N/A".
const COMMENT = /^\s*(#(?![,;\t|]|\d+[.):]?\s|\p{Lu}\/\p{Lu}|[¡¿]?[\p{Lu}/0]{3,8}[!?])|\/\/|"# )/u
/** Markdown's comments and layout tags, and links within the page. A line with a tab is a flash card. */
const MARKDOWN_NOTE =
  /^\s{0,20}(<!--|<\/?div[^<>]*>\s*$|(<\w+>)?<a href="#|\[(comment|\/\/)\]:|([-*+] |\d{1,3}\. )?\[[^\]]{1,200}\]\(#[^()]*\)\s*$)/
const RULER = /^[\s|:+=*_~–—-]*$/
const SECTION = /^(?:\[([^[\]]+)\]|(?:[=-]{2,}|\*{2,} |\*{3,})([^=*-][^=*]*?)[=*-]{2,}|([^:,;\t|]+):)$/
const MAY_BE_SECTION = /^\s*"?(\[|[=*-]{2}|[ck]at|topic|theme)|:"?[\s,;]*$/i
const QUOTED = /(^|[\t,;|] ?)"((?:[^"]|""){0,5000})"(?= *($|[\t,;|]))/gm

/** Whether a line is blank, a comment or a horizontal rule. */
export const isDecoration = (line: string): boolean =>
  line === '' || COMMENT.test(line) || (MARKDOWN_NOTE.test(line) && !line.includes('\t')) || RULER.test(line)

/** The name in `[Animals]`, `== Animals ==`, `Animals:` or `Category: Animals`. */
export function sectionOf(line: string): string | undefined {
  if (line.length > 200 || !MAY_BE_SECTION.test(line)) return undefined
  // A spreadsheet pads the line to the width of the others.
  const unpadded = line.trim().replace(/[,;\t]+$/, '')
  const bare = unpadded.replace(/^"(.*)"$/, '$1')
  const [, label = '', name] = /^(categor\p{L}*|kategor\p{L}*|catégorie|topic|theme): *([^,;\t|]+)$/iu.exec(bare) ?? []
  if (label && name && !strictKindOf(name)) return name
  return SECTION.exec(bare)?.slice(1).find(Boolean)?.trim()
}

/** Samples the first lines that are neither decoration nor section names. */
export function entryLines(lines: string[]): string[] {
  const entries: string[] = []
  for (const line of lines) {
    if (!isDecoration(line) && !sectionOf(line) && entries.push(line) === SAMPLE_SIZE) break
  }
  return entries
}

/** Samples the lines for guessing a separator, with the punctuation removed from quoted cells. */
export function sampleOf(lines: string[]): string[] {
  const starts = entryLines(lines).map((line) => excerpt(line.trim(), 2000))
  const unquoted = (_: string, before: string, cell: string) => before + cell.replace(/[^\p{L} ]/gu, '')
  const masked = starts.join('\n').replace(QUOTED, unquoted).split('\n')
  return masked.filter(hasLetter).map((line) => excerpt(line, 500))
}
