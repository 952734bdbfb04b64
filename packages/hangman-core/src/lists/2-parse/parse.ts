import type { Report, Table } from '../table.js'
import type { ReadOptions } from '../types.js'
import { isAnki, parseAnki } from './anki.js'
import { parseJson } from './json/json.js'
import { findJson } from './json/tree.js'
import { isXml, parseKvtml } from './kvtml.js'
import { parseText } from './text/text.js'

const SOFT_BREAK = /[\x85\u2028\u2029]/g

/** Tells the format from the text, and parses it into a table. */
export function parse(text: string, options: ReadOptions, report: Report): Table {
  const unbroken = text.replace(SOFT_BREAK, ' ')
  if (isAnki(unbroken)) return parseAnki(unbroken, options, report)
  if (isXml(unbroken)) return parseKvtml(unbroken)
  const json = findJson(unbroken)
  if (json) return parseJson(json, report)
  // In the row of a table, such a break is inside a cell. In a typed list it ends the line.
  const hasRows = unbroken !== text && /[\t,;|]/.test(text) && text.trim().includes('\n')
  return parseText(hasRows ? unbroken : text.replace(SOFT_BREAK, '\n'), options, report)
}
