import { languages as played } from '../../languages/index.js'
import { COLUMN_NAMES, NOTE_NAMES, PICTURE_NAMES, SOUND_NAMES } from './column-names.js'
import { SINGULAR_TOPICS, TOPICS, WEEKS } from './topics.js'

/** The kind of column that a name suggests. */
export type NameKind = keyof typeof COLUMN_NAMES | 'language'

/** The language codes that count as column names. Others, such as "hi" and "ja", are everyday words. */
const CODES = 'en es fr de pt it nl sv pl tr ru uk el he'.split(' ')
const STUDIED = [...CODES, ...'la zh ja ko ar hi cs da fi hu ro vi id'.split(' ')]
const PRECEDENCE = [...Object.keys(COLUMN_NAMES).filter((kind) => kind !== 'filler'), 'language'] as NameKind[]

/** Splits a text into lower-case words without accents. */
const wordsOf = (text: string): string[] =>
  text
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('ı', 'i')
    .match(/\p{L}+/gu) ?? []

function learn() {
  const languages = new Map<string, string>()
  for (const { code: lang } of played) {
    const names = new Intl.DisplayNames(lang, { type: 'language' })
    for (const code of [lang, ...STUDIED]) languages.set(wordsOf(names.of(code) ?? code).join(' '), code)
  }
  for (const code of CODES) languages.set(code, code)
  const kinds = new Map<string, NameKind>([...languages.keys()].map((name) => [name, 'language']))
  for (const [kind, names] of Object.entries(COLUMN_NAMES))
    for (const name of wordsOf(names)) kinds.set(name, kind as NameKind)
  return { languages, kinds }
}

let known: ReturnType<typeof learn> | undefined

/** The code of the language that a text names. */
export const languageOf = (text: string): string | undefined =>
  (known ??= learn()).languages.get(wordsOf(text).join(' '))

/** The language that a name such as "French IPA" mentions. */
export const languageIn = (name = ''): string | undefined => wordsOf(name).map(languageOf).find(Boolean)

// A cache, because the same few JSON keys are looked up for every entry.
const recent = new Map<string, (NameKind | undefined)[]>()

function kindsIn(text: string): (NameKind | undefined)[] {
  if (text.length > 60) return []
  if (/^\s*(#|№|n[°º]\.?)\s*$/i.test(text)) return ['other']
  const found = recent.get(text) ?? wordsOf(text).map((word) => (known ??= learn()).kinds.get(word))
  if (recent.size === 100) recent.clear()
  recent.set(text, found)
  return found
}

export const isKind = (kind: NameKind | undefined, ...kinds: NameKind[]): boolean =>
  kind !== undefined && kinds.includes(kind)

/** Finds the kind of column from the known words in its name. */
export function kindOf(name: string): NameKind | undefined {
  const kinds = kindsIn(name)
  if (kinds.length === 1) return kinds[0] === 'filler' ? (languageOf(name) ? 'language' : undefined) : kinds[0]
  return PRECEDENCE.find((kind) => kinds.includes(kind))
}

/** Like `kindOf`, but every word must be known. Use it for a cell that may not be a column name. */
export const strictKindOf = (cell: string): NameKind | undefined =>
  kindsIn(cell).every(Boolean) && !/[\t,;|]/.test(cell) ? kindOf(cell) : undefined

/** Returns a test for whether a text equals one of the names (`whole`) or contains one as a word (`any`). */
function matcher(names: string, part: 'whole' | 'any'): (text: string) => boolean {
  const all = new Set(wordsOf(names))
  const partsOf = (text: string) => (part === 'any' ? wordsOf(text) : [wordsOf(text).join(' ')])
  return (text) => text.length < 60 && partsOf(text).some((word) => all.has(word))
}

/** Whether a column is named for pronunciations, plurals, genders or parts of speech. */
export const namesNotes = matcher(NOTE_NAMES, 'any')
export const namesPictures = matcher(PICTURE_NAMES, 'any')
export const namesSounds = matcher(SOUND_NAMES, 'any')

const namesWeek = matcher(WEEKS, 'any')
export const isWeekday = matcher('monday tuesday wednesday thursday friday saturday sunday', 'whole')

/** Whether a text is the name of a common category. */
export const isTopic = matcher(`${TOPICS} ${SINGULAR_TOPICS}`, 'whole')

const isPluralTopic = matcher(TOPICS, 'whole')

/** Whether a text is a plural that could head a list, such as "animals" or "Dinosaurs", but not "Anglais". */
export const isCollection = (text: string): boolean =>
  isPluralTopic(text) || (/^\p{Lu}.*[^s]s$/u.test(text.replace(/S$/, 's')) && !languageOf(text))

/** Whether a text reads like "Spelling words" or "Unit 3". */
export function isTitle(text: string): boolean {
  const kinds = kindsIn(text)
  const isNumbered = /\d/.test(text) && (kinds.includes('category') || namesWeek(text))
  return isNumbered || (kinds.length > 1 && (kinds.includes('word') || /\blist[ae]?\b/i.test(text)))
}

/** Whether a text reads like "Unit 3". */
export const isNumberedTitle = (text: string): boolean => /\d/.test(text) && isTitle(text)
