// A spreadsheet reads these as a formula, a quoted cell, a number or a truth value. Some also split cells at , and ;.
const NOT_TEXT = /^(?=['\d]|(?:true|false)$)|(?<=^|[,;] ?)(?=[=+\-@＝＋－＠"])/gi

/** A name or a word on one line, in a form that a spreadsheet takes as text. */
export const asText = (cell: string): string =>
  cell
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(NOT_TEXT, "'")
