import { decode } from './1-decode/decode.js'
import { parse } from './2-parse/parse.js'
import { arrange } from './3-arrange/arrange.js'
import { collect } from './4-collect/collect.js'
import { refusal } from './notices.js'
import type { Report } from './table.js'
import type { ReadOptions, WordList } from './types.js'

/**
 * Reads a word list, and works out its encoding and shape by itself. A guess that could be wrong is in `warnings`,
 * and an entry that was left out is in `skipped`.
 *
 * @param input - The list as text or, better, the file's bytes, from which the encoding can still be told.
 * @param options - The columns or the separator, where the guess is wrong.
 * @throws A `HangmanError` for a file that is not a word list, is broken or is over 10 MB, and for a bad option.
 */
export function readWordList(input: string | Uint8Array, options: ReadOptions = {}): WordList {
  checkOptions(options)
  const report: Report = { skipped: [], warnings: [] }
  const text = decode(input, report)
  const table = parse(text, options, report)
  const { entries, columns } = arrange(table, options, report)
  const words = collect(entries, text.length, report)
  return { words, skipped: report.skipped.sort((a, b) => a.line - b.line), warnings: report.warnings, columns }
}

function checkOptions({ wordColumn = 0, hintColumn, categoryColumn, separator = '\n' }: ReadOptions): void {
  const isColumn = (choice: unknown) => typeof choice === 'string' || (Number.isInteger(choice) && Number(choice) >= 0)
  const checks = {
    wordColumn: isColumn(wordColumn),
    hintColumn: isColumn(hintColumn ?? 0),
    categoryColumn: isColumn(categoryColumn ?? 0),
    separator: typeof separator === 'string' && separator !== '',
  }
  for (const [option, isValid] of Object.entries(checks)) if (!isValid) throw refusal('invalid-option', { option })
}
