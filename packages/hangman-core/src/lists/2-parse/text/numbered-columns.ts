import { share } from '../../evidence.js'
import type { Source } from '../../table.js'
import { entryLines } from './lines.js'

const BEFORE_NUMBER = /(?<=\S)[,;]?\s{1,100}(?=\d{1,4}[.)]\s{0,20}[\p{L}(¿¡])/u

const isNumbered = (line: string) => /^\s*\d{1,4}[.)]/.test(line)
const itemsOf = (line: string) => (isNumbered(line) ? line.split(BEFORE_NUMBER) : [line])

/** Gives each item a line of its own, in the order of the numbers, where a line has several: `1. apple  4. fig` */
export function unfoldNumbered(lines: string[]): Source[] | undefined {
  const numbered = entryLines(lines).filter(isNumbered).map(itemsOf)
  const numbers = new Set(numbered.flat().map((item) => Number.parseInt(item)))
  const isCounted = share([...numbers], (number) => numbers.has(number + 1) || numbers.has(number - 1)) > 0.8
  if (!isCounted || share(numbered, (items) => items.length > 1) < 0.5) return undefined

  // Each run of numbered lines may count from 1 again.
  const runs: Source[][] = []
  lines.forEach((written, index) => {
    if (!isNumbered(written) || !isNumbered(lines[index - 1] ?? '')) runs.push([])
    for (const text of itemsOf(written)) runs.at(-1)?.push({ line: index + 1, text })
  })
  return runs.flatMap((run) => run.sort((a, b) => Number.parseInt(a.text) - Number.parseInt(b.text)))
}
