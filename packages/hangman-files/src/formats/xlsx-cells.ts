import type { XmlElement } from '@rgrove/parse-xml'
import { format, isDateFormat } from 'numfmt'
import { childOf, childrenOf, isOn, valueOf } from '../xml.js'
import { shifted } from './formulas.js'
import type { Relations } from './relations.js'

/** Excel's built-in number formats, by id. Excel localises the date formats, but fixed patterns are used here. */
const BUILT_IN: [pattern: string, ...numbers: number[]][] = [
  ['0', 1],
  ['0.00', 2],
  ['#,##0', 3, 5, 6, 37, 38, 41, 42],
  ['#,##0.00', 4, 7, 8, 39, 40, 43, 44],
  ['0%', 9],
  ['0.00%', 10],
  ['0.00E+00', 11, 48],
  ['# ?/?', 12],
  ['# ??/??', 13],
  ['yyyy-mm-dd', 14, 27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58, 71, 72, 81],
  ['d-mmm-yy', 15],
  ['d-mmm', 16, 73],
  ['mmm-yy', 17, 74],
  ['h:mm AM/PM', 18],
  ['h:mm:ss AM/PM', 19],
  ['h:mm', 20, 32, 75],
  ['h:mm:ss', 21, 33, 76],
  ['yyyy-mm-dd h:mm', 22, 77],
  ['mm:ss', 45, 78],
  ['[h]:mm:ss', 46, 79],
  ['mm:ss.0', 47, 80],
]

/** The number of days between Excel's 1900 and 1904 date systems. */
const FROM_1904 = 1462

/** Excel writes a control character as `_x000D_`. */
export const unescaped = (text: string): string =>
  text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))

/** Reads a string without struck-out runs or furigana. A run with no font of its own uses the cell's font. */
function stringOf(item: XmlElement | undefined, cellFont?: XmlElement): string {
  const runs = [item, ...childrenOf(item, 'r')].map((run) => {
    const font = childOf(run, 'rPr') ?? cellFont
    const text = unescaped(childOf(run, 't')?.text ?? '')
    return isOn(childOf(font, 'strike')) ? '' : shifted(text, valueOf(font, 'vertAlign'))
  })
  return runs.join('')
}

/** Returns a function that formats a cell as Excel shows it. A formula gives its saved value. */
export async function cellReader(workbook: XmlElement, related: Relations): Promise<(cell: XmlElement) => string> {
  const styles = await related.read('styles')
  const shared = childrenOf(await related.read('sharedStrings'), 'si')
  const plain = shared.map((item) => stringOf(item))
  const formats = childrenOf(childOf(styles, 'numFmts'))
  const own = new Map(formats.map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]))
  const fonts = childrenOf(childOf(styles, 'fonts'))
  const looks = childrenOf(childOf(styles, 'cellXfs')).map(({ attributes: { numFmtId = '0', fontId } }) => ({
    pattern: own.get(numFmtId) ?? BUILT_IN.find((numbers) => numbers.includes(Number(numFmtId)))?.[0],
    struckFont: isOn(childOf(fonts[Number(fontId)], 'strike')) ? fonts[Number(fontId)] : undefined,
  }))
  const isFrom1904 = /^(1|true)$/.test(childOf(workbook, 'workbookPr')?.attributes.date1904 ?? '')

  return (cell) => {
    const { t: type = 'n', s: style = '0' } = cell.attributes
    const { pattern = 'General', struckFont } = looks[Number(style)] ?? {}
    // The format ";;;" is the usual way to hide a cell's value.
    if (type === 'e' || pattern === ';;;') return ''
    if (type === 'inlineStr') return stringOf(childOf(cell, 'is'), struckFont)
    const value = childOf(cell, 'v')?.text ?? ''
    if (type === 's' && value)
      return struckFont ? stringOf(shared[Number(value)], struckFont) : (plain[Number(value)] ?? '')
    if (value === '' || struckFont) return ''
    if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE'
    if (type === 'd') return value.replace(/T00:00:00.*/, '')
    if (type !== 'n') return unescaped(value)

    const shift = isFrom1904 && isDateFormat(pattern) ? FROM_1904 : 0
    return format(pattern, Number(value) + shift, { throws: false, invalid: value })
  }
}
