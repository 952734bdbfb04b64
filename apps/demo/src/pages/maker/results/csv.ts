import { asText } from '../../../game/result/as-text.js'
import type { Outcome } from '../../../game/result/hand-in.js'
import type { Translate } from '../../../language/translate.js'
import type { Tally } from './tally.js'

/** Without it Excel takes the file for a legacy encoding. */
const BYTE_ORDER_MARK = '\uFEFF'

/** Where the comma is the decimal mark, Excel splits cells at semicolons. */
const separatorIn = (locale: string) => ((0.5).toLocaleString(locale).includes(',') ? ';' : ',')

const cellOf = (value: string | number) =>
  typeof value === 'number' || value === '' ? value : `"${asText(value).replaceAll('"', '""')}"`

const markOf = (outcome: Outcome) => (outcome === null ? '' : Number(outcome !== 'lost'))

/** The table as CSV, with 1 for a word that was won and 0 for one that was lost. Names and words stay text. */
export function csvOf({ words, pupils }: Tally, t: Translate<'results'>, locale: string): string {
  const rows = [
    [t('pupil'), t('won'), t('outOf'), ...words.map(({ label }) => label)],
    ...pupils.map(({ name, won, total, outcomes }) => [name, won, total, ...outcomes.map(markOf)]),
    [t('lostBy'), '', '', ...words.map(({ lost }) => lost)],
  ]
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(cellOf).join(separatorIn(locale))}\r\n`).join('')
}
