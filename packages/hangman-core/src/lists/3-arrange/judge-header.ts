import { caseOf, hasLetter, share, wordCount } from '../evidence.js'
import { MAX_COLUMNS, type Row, excerpt, filled } from '../table.js'
import { isCollection, isKind, isTopic, strictKindOf } from '../vocabulary/recognise.js'

/** `likely` is a lone "word" above other words: too common to warn of, but it could be one of them. */
export type Confidence = 'sure' | 'likely' | 'guess'

/** A cell that may be a name, and the cells under it. */
interface Candidate {
  name: string
  below: string[]
}

/** Whether the cells name the words and something that goes with them. */
export function isPlainHeader(cells: string[]): boolean {
  const kinds = cells.map(strictKindOf)
  const namesWords = kinds.some((kind) => isKind(kind, 'word', 'answer', 'name'))
  return namesWords && kinds.some((kind) => isKind(kind, 'hint', 'meaning', 'category'))
}

/** How sure it is that a row is the header of the rows under it, if it is at all. */
export function judgeHeader(row: Row, body: Row[]): Confidence | undefined {
  const columns = row.cells.slice(0, MAX_COLUMNS).flatMap((cell, column) => {
    const below = body.map((other) => excerpt(other.cells[column]?.trim() ?? '')).filter(Boolean)
    return cell.trim() ? { name: excerpt(cell.trim()), below } : []
  })
  const [only, second] = columns
  if (second) return judgeSeveral(columns, body)
  return only && share(body, (other) => filled(other).length === 1) >= 0.5 ? judgeOne(only) : undefined
}

const standsOut = ({ name, below }: Candidate) =>
  caseOf(name) !== 'lower' && share(below, (cell) => hasLetter(cell) && caseOf(cell) === caseOf(name)) < 0.2

const headsNumbers = ({ below }: Candidate) => below.length > 1 && below.every((cell) => /^[\d.,-]+$/.test(cell))

function judgeOne(column: Candidate): Confidence | undefined {
  const kind = strictKindOf(column.name)
  if (kind === 'word') return caseOf(column.name) === caseOf(column.below[0] ?? '') ? 'likely' : 'sure'
  return isKind(kind, 'answer', 'name', 'language') && standsOut(column) ? 'guess' : undefined
}

function judgeSeveral(columns: Candidate[], body: Row[]): Confidence | undefined {
  const names = columns.map(({ name }) => name)
  if (isPlainHeader(names)) return 'sure'
  if (names.some((name) => wordCount(name) > 4 || !(hasLetter(name) || strictKindOf(name)))) return undefined
  // In a list of languages, "English, inglés" is an entry like the next.
  const next = body[0] ? filled(body[0]) : []
  if (next.length > 1 && next.every(strictKindOf)) return undefined

  const kinds = names.map(strictKindOf).filter(Boolean)
  const languages = kinds.filter((kind) => kind === 'language').length
  if (columns.some(headsNumbers) || new Set(kinds).size > 1 || languages > 1) return 'sure'

  const allStandOut = columns.every(standsOut)
  const namesRole =
    kinds.includes('word') || names.slice(1).some((name) => isKind(strictKindOf(name), 'hint', 'meaning', 'category'))
  if (namesRole && allStandOut) return 'sure'
  if (allStandOut && body.length > 1) return 'guess'

  // "Animals, Fruits" and "Country, Capital", but not "fruit, fruta"
  const [first = ''] = names
  const areTopics =
    share(names, (name) => isTopic(name) && isCollection(name)) > 0.5 || (isTopic(first) && caseOf(first) === 'capital')
  const isHeading =
    namesRole ||
    (languages > 0 && first.length > 2) ||
    (areTopics && !columns[0]?.below.some(isTopic) && !columns[0]?.below.includes(first))
  return isHeading && names.every((name) => wordCount(name) <= 2) ? 'guess' : undefined
}
