import type { Report, Table } from '../table.js'
import type { ReadOptions } from '../types.js'
import { parseAnki } from './anki.js'
import { parseJson } from './json/json.js'
import { findJson } from './json/tree.js'
import { isXml, parseKvtml } from './kvtml.js'
import { parseText } from './text/text.js'

const SOFT_BREAK = /[\x85\u2028\u2029]/g

/** Detects the format and parses the text into a table. */
export function parse(text: string, options: ReadOptions, report: Report): Table {
  const unbroken = text.replace(SOFT_BREAK, ' ')
  const anki = parseAnki(unbroken, options, report)
  if (anki) return anki
  if (isXml(unbroken)) return parseKvtml(unbroken)
  const json = findJson(unbroken)
  if (json) return parseJson(json, report)
  // In a table, U+2028 and the like are spaces inside a cell. In a plain list they end the line.
  const hasRows = unbroken !== text && /[\t,;|]/.test(text) && text.trim().includes('\n')
  return parseText(hasRows ? unbroken : text.replace(SOFT_BREAK, '\n'), options, report)
}
