import { annotated, isPicture, type Row } from '../lists/row.js'
import { readerOptions, readText } from '../reading/reading.js'

/**
 * Rows whose words and hints have traded places. The reader takes the annotation out of each new word, and the old
 * word's annotation goes along into the hint. A row whose hint is missing, or is a picture, stays as it is.
 */
export function swapped(rows: readonly Row[], annotations: boolean): Row[] {
  // Each entry's category is its row's position, since the reader leaves out what is no word.
  const entries = rows.map(({ hint }, index) => ({ word: hint, category: `row ${index}` }))
  const options = readerOptions({ annotations, columns: { word: 0, hint: null, category: 1 } })
  const read = new Map(readText(JSON.stringify(entries), options).words.map((word) => [word.category, word]))
  return rows.map((row, index) => {
    if (!row.hint || isPicture(row.hint)) return row
    const { word, annotation = '' } = read.get(`row ${index}`) ?? { word: row.hint }
    return { ...row, word, annotation, hint: annotated(row) }
  })
}
