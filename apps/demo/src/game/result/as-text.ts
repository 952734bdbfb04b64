import { LANGUAGE_CODES } from '../../language/codes.js'

/** A spreadsheet reads these as a formula. Some also split cells at , and ; and take the quotation marks off a cell. */
const FORMULA = /(?<=^|[,;] ?)(?="*[=+\-@＝＋－＠])/g
/** And these as a quoted cell, a number, an amount, an error or a truth value. */
const NOT_TEXT = /^(?:['"\d#]|\P{L}*\d\P{L}*$|(?:true|false)$)/iu
const WORD_AND_NUMBER = /^(\p{L}{3,})[ .,/-]*\d[\d .,/:-]*$/u

function isDate(text: string): boolean {
  const start = WORD_AND_NUMBER.exec(text)?.[1]?.toLowerCase()
  if (!start) return false
  return LANGUAGE_CODES.some((code) => {
    const names = new Intl.DateTimeFormat(code, { month: 'long' })
    const months = Array.from({ length: 12 }, (_, month) => names.format(new Date(2000, month, 15)).toLowerCase())
    return months.some((month) => month.startsWith(start))
  })
}

/** A name or a word on one line, in a form that a spreadsheet takes as text. */
export function asText(cell: string): string {
  const line = cell.replace(/[\s\p{Cc}]+/gu, ' ').trim()
  const text = line.replace(FORMULA, "'")
  const isGuarded = text[0] !== line[0]
  return !isGuarded && (NOT_TEXT.test(line) || isDate(line)) ? `'${text}` : text
}
