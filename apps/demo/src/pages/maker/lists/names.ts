import type { Source } from '../draft/draft.js'
import { readSource } from '../draft/read-source.js'
import { NAME_LENGTH, type SavedList } from './saved-list.js'
import { getLists } from './store.js'

const SAMPLE_LENGTH = 3000
const WORDS_SHOWN = 3

const samples = new WeakMap<Source, string>()

function sampleOf(source: Source): string {
  if (source.kind === 'file') return source.name
  const start = source.kind === 'text' ? { ...source, text: source.text.slice(0, SAMPLE_LENGTH) } : source
  const words = readSource(start, {}).words.map(({ word }) => word)
  return words.slice(0, WORDS_SHOWN).join(', ') + (words.length > WORDS_SHOWN ? '…' : '')
}

const fitted = (name: string, length: number) => name.slice(0, length).replace(/\p{Surrogate}$/u, '')

/** What a list is called: its name, else its game's title, its file's name or its first words. It may be empty. */
export function nameOf({ name, draft: { rules, source } }: SavedList): string {
  const given = name || rules.title.trim()
  if (given) return given
  if (!samples.has(source)) samples.set(source, fitted(sampleOf(source), NAME_LENGTH))
  return samples.get(source) ?? ''
}

/** A list's name with the first number that sets it apart from all others: "Animals (2)". */
export function numberedName(list: SavedList): string {
  const taken = new Set(getLists().map(nameOf))
  const stem = nameOf(list).replace(/ \(\d+\)$/, '')
  for (let number = 2; ; number++) {
    const ending = ` (${number})`
    const name = fitted(stem, NAME_LENGTH - ending.length) + ending
    if (!taken.has(name)) return name
  }
}
