import type { Report, Table } from '../table.js'
import type { ReadOptions } from '../types.js'
import { isAnki, parseAnki } from './anki.js'
import { findJson } from './json/find.js'
import { parseJson } from './json/json.js'
import { parseKvtml } from './kvtml.js'
import { parseText } from './text/text.js'
import { isXml, parseXmlFile } from './xml.js'

/** Tells the format from the text, and parses it into a table. */
export function parse(text: string, options: ReadOptions, report: Report): Table {
  if (isAnki(text)) return parseAnki(text, options, report)
  if (isXml(text)) return parseKvtml(parseXmlFile(text))
  const json = findJson(text)
  return json ? parseJson(json, report) : parseText(text, options, report)
}
