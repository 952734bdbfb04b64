import Papa from 'papaparse'
import { notice, refusal } from './notices.js'
import type { ReadOptions, WordList } from './types.js'

/** Reads a word list from text or a file's bytes. */
export function readWordList(input: string | Uint8Array, options: ReadOptions = {}): WordList {
  const text = typeof input === 'string' ? input : new TextDecoder().decode(input)
  const rows = Papa.parse<string[]>(text, { delimiter: options.separator }).data
  const list: WordList = { words: [], skipped: [], warnings: [], columns: [] }
  const seen = new Map<string, number>()
  rows.forEach((cells, index) => {
    const [word, hint] = cells.map((cell) => cell.trim())
    if (!word) return
    const firstLine = seen.get(word.toLowerCase())
    if (firstLine) list.skipped.push({ ...notice('repeated-word', { word, firstLine }), line: index + 1, text: word })
    else list.words.push(hint ? { word, hint } : { word })
    seen.set(word.toLowerCase(), firstLine ?? index + 1)
  })
  if (list.words.length === 0) throw refusal('empty-list')
  for (const role of ['word', 'hint'] as const) {
    const samples = list.words.slice(0, 3).flatMap((entry) => entry[role] ?? [])
    if (samples.length > 0) list.columns.push({ samples, role })
  }
  return list
}
