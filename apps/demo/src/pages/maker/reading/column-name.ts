import type { Column } from 'hangman-core/lists'

const SAMPLE_LENGTH = 40

/** A column as a menu names it: its number, and its heading or first cells. */
export function columnName(columns: readonly Column[], position: number): string {
  const column = columns[position]
  const sample = column?.name ?? column?.samples.join(', ') ?? ''
  return `${position + 1} · ${[...sample].slice(0, SAMPLE_LENGTH).join('')}`
}
