import { decode, isEncoding } from './1-decode/decode.js'
import { parse } from './2-parse/parse.js'
import { arrange } from './3-arrange/arrange.js'
import { collect } from './4-collect/collect.js'
import { doubtWords } from './5-doubt/doubt.js'
import { skipLeftOvers } from './5-doubt/unused.js'
import { notice, refusal } from './notices.js'
import type { Report } from './table.js'
import type { ReadOptions, WordList } from './types.js'

/**
 * Reads a word list, and detects its encoding and layout. Check `warnings` for guesses that could be wrong, and
 * `skipped` for entries that were left out.
 *
 * @param input - The list as text or bytes. Pass a file's bytes, so that the encoding can be detected.
 * @param options - Sets the columns, separator or encoding if the guess is wrong.
 * @throws A `HangmanError` for a file that is not a word list, is broken or is over 10 MB, and for a bad option.
 */
export function readWordList(input: string | Uint8Array, options: ReadOptions = {}): WordList {
  checkOptions(options)
  const report: Report = { skipped: [], unlisted: 0, warnings: [] }
  const parsed = parse(decode(input, options.encoding, report), options, report)
  const { table, entries, columns } = arrange(parsed, options, report)
  const collected = collect(entries, options, report)
  skipLeftOvers(table, report)
  doubtWords(collected, options, report)

  const { skipped, unlisted, warnings } = report
  if (unlisted > 0) warnings.push(notice('many-skipped', { total: skipped.length + unlisted, max: skipped.length }))
  const { words, origins } = collected
  const lang = parsed.langOf?.(columns.findIndex(({ role }) => role === 'word'))
  skipped.sort((a, b) => a.line - b.line)
  return { words, skipped, warnings, columns, ...(lang && { lang }), ...(origins && { origins }) }
}

function checkOptions(options: ReadOptions): void {
  const { wordColumn = 0, hintColumn, categoryColumn, separator = '\n', encoding, annotations = true } = options
  const isColumn = (choice: unknown) => typeof choice === 'string' || (Number.isInteger(choice) && Number(choice) >= 0)
  const checks = {
    wordColumn: isColumn(wordColumn),
    hintColumn: isColumn(hintColumn ?? 0),
    categoryColumn: isColumn(categoryColumn ?? 0),
    separator: typeof separator === 'string' && separator !== '',
    encoding: encoding === undefined || isEncoding(encoding),
    annotations: typeof annotations === 'boolean',
    repeats: typeof (options.repeats ?? false) === 'boolean',
    origins: typeof (options.origins ?? false) === 'boolean',
  }
  for (const [option, isValid] of Object.entries(checks)) if (!isValid) throw refusal('invalid-option', { option })
}
