import { lowerCase, spell } from '../../rules/letters.js'
import type { Alphabet } from '../../types.js'
import { dutch } from '../dutch.js'
import { english } from '../english.js'
import { french } from '../french.js'
import { german } from '../german.js'
import { greek } from '../greek.js'
import { hebrew } from '../hebrew.js'
import { italian } from '../italian.js'
import { polish } from '../polish.js'
import { portuguese } from '../portuguese.js'
import { russian } from '../russian.js'
import { spanish } from '../spanish.js'
import { swedish } from '../swedish.js'
import { turkish } from '../turkish.js'
import { ukrainian } from '../ukrainian.js'

/** How a language is told from the others. */
export interface Language {
  alphabet: Alphabet
  /** The letters that it writes besides its keys. Without this, it writes whatever its keys find. */
  accents?: string
  /** Spellings that set it apart from a language with the same letters. */
  typical?: RegExp
}

/** English, which borrows words together with their accents. */
export const ENGLISH = { alphabet: english, accents: '', typical: /[stw]h|ea(?!u)|ght|[wy]$/ } satisfies Language

/** Of two languages that fit equally well, the earlier one is taken. */
export const LANGUAGES: readonly Language[] = [
  ENGLISH,
  { alphabet: german, accents: '' },
  { alphabet: french, accents: 'àâæçéèêëîïôœùûüÿ' },
  { alphabet: spanish, accents: 'áéíóúü' },
  { alphabet: portuguese, accents: 'áàâãçéêíóôõúü' },
  { alphabet: italian, accents: 'àéèìóòù', typical: /[^jlo][àèù]$/ },
  { alphabet: swedish, accents: 'àé', typical: /[^aeiou]j[äö]|[äö]v|[äö]\w*a$/ },
  { alphabet: dutch, accents: 'áéèêëíïóöúü', typical: /ij(?![aeiou])|aa|uu|[ei]ë/ },
  { alphabet: polish, accents: '' },
  { alphabet: turkish, accents: 'âîû' },
  { alphabet: russian },
  { alphabet: ukrainian, typical: /['’ʼ][яює]/ },
  { alphabet: greek },
  { alphabet: hebrew },
]

/** Whether some key finds a letter. */
export const finds = (alphabet: Alphabet, letter: string): boolean => spell(letter, alphabet).every(({ key }) => key)

/** Whether a language's own words have a letter. English finds é, but does not write it. */
export function writes({ alphabet, accents }: Language, letter: string): boolean {
  if (!finds(alphabet, letter)) return false
  // Text copied from a PDF has ligatures such as ﬁ, which say nothing about its language.
  const plain = [...lowerCase(letter.normalize('NFKC'), alphabet.lang)]
  return accents === undefined || plain.every((char) => alphabet.letters.includes(char) || accents.includes(char))
}
