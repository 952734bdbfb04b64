import type { XmlElement } from '@rgrove/parse-xml'
import { format, isDateFormat } from 'numfmt'
import { childOf, childrenOf } from '../xml.js'

/** The formats that a file names by number alone. Excel shows the dates among them in the way of its user's country. */
const BUILT_IN: Record<string, string> = {
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  12: '# ?/?',
  13: '# ??/??',
  14: 'yyyy-mm-dd',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'yyyy-mm-dd h:mm',
}

/** The days between the two years that a workbook may count its dates from. */
const FROM_1904 = 1462

/** A string's runs, without the reading aids of Japanese. Excel writes a control character as `_x000D_`. */
function stringOf(item: XmlElement | undefined): string {
  const runs = [item, ...childrenOf(item, 'r')].map((run) => childOf(run, 't')?.text ?? '')
  return runs.join('').replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
}

/** Makes the function that gives a cell as Excel shows it. A formula has the value that was saved with it. */
export function cellReader(
  workbook: XmlElement,
  strings?: XmlElement,
  styles?: XmlElement,
): (cell: XmlElement) => string {
  const shared = childrenOf(strings, 'si').map(stringOf)
  const own = new Map(
    childrenOf(childOf(styles, 'numFmts')).map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  )
  const patterns = childrenOf(childOf(styles, 'cellXfs')).map(
    ({ attributes: { numFmtId = '0' } }) => own.get(numFmtId) ?? BUILT_IN[Number(numFmtId)],
  )
  const isFrom1904 = /^(1|true)$/.test(childOf(workbook, 'workbookPr')?.attributes.date1904 ?? '')

  return (cell) => {
    const { t: type = 'n', s: style = '0' } = cell.attributes
    if (type === 'inlineStr') return stringOf(childOf(cell, 'is'))
    const value = childOf(cell, 'v')?.text ?? ''
    if (value === '') return ''
    if (type === 's') return shared[Number(value)] ?? ''
    if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE'
    if (type !== 'n') return value

    const pattern = patterns[Number(style)] ?? 'General'
    const shift = isFrom1904 && isDateFormat(pattern) ? FROM_1904 : 0
    return format(pattern, Number(value) + shift, { throws: false, invalid: value })
  }
}
