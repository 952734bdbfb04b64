// Writes what `alphabetFor` knows of each script and language. Nearly all of it comes from the Unicode CLDR.
import { exemplarsOf, keywordsOf, modernScripts, scriptOf, speakersOf, wordsOf } from './cldr.js'
import { learnRuns } from './learn-runs.js'
import type { Source } from './sources.js'

/** The codes that stand for several of Unicode's scripts, with those that have keys. */
const PARTS: Record<string, string[]> = { Jpan: ['Hira', 'Kana'], Kore: ['Hang'] }
const NOT_IN_UNICODE = /^(Han[bst]|Jamo|Jpan|Kore|Hrkt|Z...)$/
/** A script with more letters than a keyboard holds gives its most frequent. */
const MOST_KEYS = 64
const FREQUENT_KEYS = 36
/** A nukta makes another consonant of a letter, so it is no sign to show on the blank. */
const NUKTA = /[\u09bc\u0abc\u0b3c\u0c3c\u0cbc]/u

const partsOf = (script: string) => PARTS[script] ?? [script]
const patternOf = (script: string) =>
  `/[${partsOf(script)
    .map((part) => String.raw`\p{sc=${part}}`)
    .join('')}]/u`

function languagesOf(sources: Source[]): string {
  const inOrder = [...sources].sort((a, b) => speakersOf(b.code) - speakersOf(a.code))
  const hasRivals = inOrder.length > 1
  const runs = hasRivals ? learnRuns(inOrder.map(ownWords)) : []
  const entries = inOrder.map(({ code, name, alphabet, rareLetters, alsoPlays, typical }, index) => {
    const letters = exemplarsOf(code).filter((char) => /\p{L}/u.test(char))
    const accents = letters.filter((letter) => !alphabet.letters.includes(letter)).join('') + rareLetters
    const fields = {
      speakers: Number([code, ...alsoPlays].reduce((sum, each) => sum + speakersOf(each), 0).toPrecision(2)),
      alsoPlays: alsoPlays.length > 0 ? alsoPlays.map((tag) => tag.split('-')[0]) : undefined,
      accents: hasRivals ? accents : undefined,
      ideographs: letters.some((letter) => /\p{Ideographic}/u.test(letter)) || undefined,
      runs: runs[index],
    }
    return `{ alphabet: ${name}, ${typical ? `typical: ${typical},` : ''} ${JSON.stringify(fields).slice(1)}`
  })
  return `languages: [${entries.join()}]`
}

/** A language's words, without those in another script and those too short to be set as a puzzle. */
function ownWords({ code, alsoPlays }: Source): string[] {
  const inScript = new RegExp(String.raw`^\p{sc=${scriptOf(code)}}{3,}$`, 'u')
  const words = [code, ...alsoPlays].flatMap(wordsOf).filter((word) => inScript.test(word))
  if (words.length === 0) throw new Error(`CLDR has no emoji names in "${code}", which its spelling is learned from.`)
  return words
}

function mostFrequent(letters: string[], code: string): string[] {
  const counts = new Map<string, number>()
  for (const char of wordsOf(code).join('')) counts.set(char, (counts.get(char) ?? 0) + 1)
  return [...letters].sort((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0)).slice(0, FREQUENT_KEYS)
}

/** Characters as the escapes of a string, with a dash for each unbroken run. */
function asRanges(chars: string[]): string {
  const codes = chars.map((char) => char.codePointAt(0)!).sort((a, b) => a - b)
  const written = (code: number) => {
    const char = String.fromCodePoint(code)
    return /\p{M}/u.test(char) ? `\\u${code.toString(16).padStart(4, '0')}` : char
  }
  const isInside = (code: number) => codes.includes(code - 1) && codes.includes(code + 1)
  return codes
    .map((code) => (isInside(code) ? '-' : written(code)))
    .join('')
    .replace(/-+/g, '-')
}

function usualOf(script: string, code: string): string {
  const inScript = new RegExp(String.raw`\p{sc=${script}}`, 'u')
  const isOwn = (char: string) => inScript.test(char) && !NUKTA.test(char)
  const exemplars = exemplarsOf(code).filter(isOwn)
  const letters = exemplars.filter((char) => /\p{L}/u.test(char))
  if (letters.length > MOST_KEYS) return asRanges(mostFrequent(letters, code))
  // The exemplars of Malayalam have only two of its signs.
  const marks = keywordsOf(code).join('').normalize().match(/\p{M}/gu) ?? []
  return asRanges([...new Set([...exemplars, ...marks])].filter(isOwn))
}

/** The text of `alphabets/guess/scripts.ts`. */
export function scriptsFile(sources: Source[]): string {
  const known = [...new Set(sources.map(({ code }) => scriptOf(code)))]
  const withLanguages = known.map((script) => {
    const languages = languagesOf(sources.filter(({ code }) => scriptOf(code) === script))
    return `{ pattern: ${patternOf(script)}, ${languages} }`
  })
  const others = modernScripts()
    .filter(({ script }) => !NOT_IN_UNICODE.test(script) && !known.flatMap(partsOf).includes(script))
    .map(({ script, code }) => ({ script, usual: usualOf(script, code) }))
    .flatMap(({ script, usual }) => (usual ? `{ pattern: ${patternOf(script)}, usual: '${usual}' }` : []))

  return `// From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
    ${sources.map(({ name }) => `import { ${name} } from '../${name}.js'`).join('\n')}
    import type { Script } from './language.js'

    /** What tells the scripts and their languages apart. */
    export const SCRIPTS: readonly Script[] = [${[...withLanguages, ...others].join()}]`
}
