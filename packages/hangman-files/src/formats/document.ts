import { type Line, isFilled } from '../page.js'

/** A paragraph, whose text may have line breaks and tabs. */
export interface Paragraph extends Pick<Line, 'isHeading' | 'level'> {
  text: string
}

/** A cell of a document's table. */
export interface Cell {
  blocks: Block[]
  /** How many columns it takes. */
  width: number
  /** Whether it is merged with the cell above it. */
  isContinued: boolean
}

/** A paragraph, or a table as an array of rows. */
export type Block = Paragraph | Cell[][]

type Unnumbered = Omit<Line, 'number'>

/** The most columns that a word processor lets a table have. */
const MAX_WIDTH = 64

/** Converts a document to lines: one for each line of a paragraph, and one for each table row. */
export const linesOfDocument = (blocks: Block[]): Line[] =>
  flow(blocks).map((line, index) => ({ ...line, number: index + 1 }))

const flow = (blocks: Block[]): Unnumbered[] =>
  blocks.flatMap((block) =>
    Array.isArray(block) ? linesOfTable(block) : block.text.split('\n').map((text) => ({ ...block, cells: [text] })),
  )

function linesOfTable(rows: Cell[][]): Unnumbered[] {
  let above: Unnumbered[][] = []
  return rows.flatMap((row) => {
    const columns: Unnumbered[][] = []
    for (const { blocks, width, isContinued } of row) {
      const own = flow(blocks).filter(({ cells }) => cells.some(isFilled))
      columns.push(isContinued ? (above[columns.length] ?? []) : own)
      for (let more = 1; more < Math.min(width, MAX_WIDTH); more++) columns.push([])
    }
    above = columns
    const isWide = row.length === 1 && columns.length > 1
    return linesOfRow(columns, isWide)
  })
}

/** A row is one entry, unless the table is only for layout or its cells have one entry on each line. */
function linesOfRow(columns: Unnumbered[][], isWide: boolean): Unnumbered[] {
  const used = columns.filter((lines) => lines.length > 0)
  const all = used.flat()
  const textOf = (lines: Unnumbered[]) => lines.map(({ cells }) => cells.join(' ')).join('\n')
  if (isWide && all.length === 1) return [{ cells: [textOf(all)], isHeading: true }]

  const height = used[0]?.length ?? 0
  const areLists = height > 1 && used.every((lines) => lines.some(({ level }) => level))
  if (areLists || all.some(({ cells }) => cells.length > 1) || (used.length === 1 && height > 1)) return all
  const texts = used.map(textOf)
  // "Decision (n)" above "Decide (v)" are two words, even where they share a hint.
  const areAnnotated = texts[0]?.split('\n').every((line) => /^\p{L}.*\)\s*$/u.test(line))
  const fits = ({ length }: Unnumbered[]) => length === height || (areAnnotated && length === 1)
  if (height < 2 || !used.every(fits) || (!areAnnotated && texts.some(isWrapped)))
    return [{ cells: columns.map(textOf) }]
  return Array.from({ length: height }, (_, at) => ({
    cells: columns.map((lines) => textOf(lines.length === 1 ? lines : lines.slice(at, at + 1))),
  }))
}

/** Whether a cell's second line continues the first: it is the rest of a sentence, or phonetics. */
const isWrapped = (text: string) => /^\s*\p{Lu}\S* [^\n]*\n\s*\p{Ll}|^[^\n]*\n\s*[/[(]/u.test(text)
