import { isNote } from '../annotations.js'
import { caseOf, hasLetter, share, wordCount } from '../evidence.js'
import { MAX_COLUMNS, type Row, excerpt, filled } from '../table.js'
import { isCollection, isKind, isTitle, isTopic, kindOf, languageOf, strictKindOf } from '../vocabulary/recognise.js'
import { isAddress } from './profile.js'

/** A `guess` gets a warning. A `likely` header, such as a lone "word" above other words, is only listed in `skipped`. */
export type Confidence = 'sure' | 'likely' | 'guess'

/** A cell that may be a column name, and the cells under it. */
type Candidate = { name: string; below: string[] }

/** The kind of column that a cell names. Titles such as "Unit 3" and "Name:" name none. */
const kindNamed = (cell: string) =>
  /^(name|date):/i.test(cell) || (/\d/.test(cell) && isTitle(cell)) ? undefined : strictKindOf(cell)
const languagesIn = (names: string[]) => new Set(names.flatMap((name) => languageOf(name) ?? [])).size

/** Whether the cells name a word column and a hint or category column, or spell out two languages. */
export function namesColumns(cells: string[]): boolean {
  const kinds = cells.map(kindNamed)
  if (kinds.includes('language') && languagesIn(cells.filter(({ length }) => length > 2)) > 1) return true
  const namesWords = kinds.some((kind) => isKind(kind, 'word', 'answer', 'name'))
  return namesWords && kinds.some((kind) => isKind(kind, 'hint', 'meaning', 'category'))
}

/** Rates a row as the header of the rows under it. Returns `undefined` if it is not one. */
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

const isOtherScript = (cell: string) => /(?!\p{sc=Latin})\p{L}/u.test(cell)

/** Whether a name stands above phonetics, addresses or another script, or is the only title in its column. */
const headsOtherKind = ({ name, below }: Candidate) =>
  [isNote, isAddress, isOtherScript].some((test) => !test(name) && below.length > 1 && share(below, test) > 0.9) ||
  (isTitle(name) && caseOf(name) !== 'lower' && below.length > 1 && !below.some(isTitle))

function judgeOne(column: Candidate): Confidence | undefined {
  const kind = strictKindOf(column.name)
  if (kind === 'word') return caseOf(column.name) === caseOf(column.below[0] ?? '') ? 'likely' : 'sure'
  return isKind(kind, 'answer', 'name', 'language') && standsOut(column) ? 'guess' : undefined
}

/** Whether the names are generic, such as "key, value" or "Column 1". */
export const arePlaceholders = (names: string[]): boolean =>
  /^(keys?,values?|source,target|left,right|input,output|a,b(,c)?|q,a|l1,l2)$/i.test(names.join()) ||
  names.some((name) => /^Unnamed: \d/.test(name)) ||
  names.every((name) => /^(col(umn|onne|umna)?|spalte|field|side|lang(uage)?)[ _]?(\d|[a-z])$/i.test(name))

const meanTheSame = (names: string[]) => new Set(names.map((name) => languageOf(name) ?? strictKindOf(name))).size === 1

function judgeSeveral(columns: Candidate[], body: Row[]): Confidence | undefined {
  const names = columns.map(({ name }) => name)
  const next = body[0] ? filled(body[0]) : []
  const areLanguages = [...names, ...next].every((name) => strictKindOf(name) === 'language') && next.length > 1
  if ((namesColumns(names) && !areLanguages) || arePlaceholders(names)) return 'sure'
  if (names.some((name) => wordCount(name) > 4 || !(hasLetter(name) || strictKindOf(name)))) return undefined
  // "Deutsch, German" is an entry. So is a row above known names, unless only those are a word and its translation.
  if (names.filter(languageOf).length > 1 && languagesIn(names) === 1) return undefined
  if (next.length > 1 && next.every(strictKindOf) && (meanTheSame(names) || !meanTheSame(next))) return undefined

  const kinds = names.flatMap((name) => kindNamed(name) ?? [])
  if (columns.some(headsNumbers) || languagesIn(names) > 1) return 'sure'
  const namesRole =
    kinds.includes('word') || names.slice(1).some((name) => isKind(kindNamed(name), 'hint', 'meaning', 'category'))
  if (new Set(kinds).size > 1) return namesRole || kinds.includes('language') ? 'sure' : 'likely'

  const areShort = names.every((name) => wordCount(name) <= 2 || kindOf(name) === 'meaning')
  if (columns.every(standsOut) && (namesRole || body.length > 1)) return namesRole && areShort ? 'sure' : 'guess'
  if (columns.some(headsOtherKind)) return 'guess'
  const namesLanguage = names.some((name) => name.length > 2 && strictKindOf(name) === 'language')
  const namesAnswers = columns.some((column) => strictKindOf(column.name) === 'answer' && standsOut(column))
  return areShort && (namesRole || namesAnswers || namesLanguage || namesTopics(columns)) ? 'guess' : undefined
}

/** True for "animals, fruits" and "Country, Capital". False for "fruit, fruta" and for the top of a column of topics. */
function namesTopics(columns: Candidate[]): boolean {
  const { name = '', below = [] } = columns[0] ?? {}
  if (below.some((cell) => cell === name || isTopic(cell))) return false
  const arePlural = share(columns, (column) => isTopic(column.name) && isCollection(column.name)) > 0.5
  return arePlural || (isTopic(name) && caseOf(name) === 'capital')
}
