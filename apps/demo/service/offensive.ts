import { readFileSync } from 'node:fs'
import { cuss } from 'cuss'

function readLabels(file: string): string[] {
  const text = readFileSync(new URL(file, import.meta.url), 'utf8')
  return text.replace(/#.*/g, '').match(/\S+/g) ?? []
}

/** A word with the regular spellings of its forms in -s, -ed and -ing. Those that are not words do no harm. */
function inflect(word: string): string[] {
  const doubled = word + word.at(-1)
  // One short syllable always doubles its last letter: "fat" gives "fatted", and leaves "fated" alone.
  const stem = /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(word) ? doubled : word.replace(/e$/, '')
  const beforeE = stem.replace(/(?<![aeiou])y$/, 'i')
  return [word, `${word}s`, `${beforeE}es`, `${beforeE}ed`, `${stem}ing`, `${doubled}ed`, `${doubled}ing`]
}

/** Makes a test for words that are unfit for a classroom, from cuss, `blocked.txt` and `allowed.txt`. */
export function offensiveWords(): (word: string) => boolean {
  const allowed = new Set(readLabels('allowed.txt'))
  const labels = [...Object.keys(cuss).filter((word) => !allowed.has(word)), ...readLabels('blocked.txt')]
  const blocked = new Set(labels.flatMap(inflect))
  const stems = labels.filter((label) => label.endsWith('*')).map((label) => label.slice(0, -1))
  const blockedStem = new RegExp(`^(?:${stems.join('|')})`)
  return (word) => !allowed.has(word) && (blocked.has(word) || blockedStem.test(word))
}
