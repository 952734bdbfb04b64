import { languages as played } from '../../languages/index.js'
import { COLUMN_NAMES, NOTE_NAMES, PICTURE_NAMES, SOUND_NAMES } from './column-names.js'
import { SINGULAR_TOPICS, TOPICS, WEEKS } from './topics.js'

/** What a name says of its column. */
export type NameKind = keyof typeof COLUMN_NAMES | 'language'

/** A column may be headed by one of these codes alone. Others, such as hi and ja, are everyday words. */
const CODES = 'en es fr de pt it nl sv pl tr ru uk el he'.split(' ')
const STUDIED = [...CODES, ...'la zh ja ko ar hi cs da fi hu ro vi id'.split(' ')]
const PRECEDENCE = [...Object.keys(COLUMN_NAMES).filter((kind) => kind !== 'filler'), 'language'] as NameKind[]

/** The words of a text, without case or accents. */
const wordsOf = (text: string): string[] =>
  text
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('ı', 'i')
    .match(/\p{L}+/gu) ?? []

let known: Map<string, NameKind> | undefined
let languages: Map<string, string> | undefined

function learnLanguages(): Map<string, string> {
  const codes = new Map<string, string>()
  for (const { code: lang } of played) {
    const names = new Intl.DisplayNames(lang, { type: 'language' })
    for (const code of [lang, ...STUDIED]) codes.set(wordsOf(names.of(code) ?? code).join(' '), code)
  }
  for (const code of CODES) codes.set(code, code)
  return codes
}

/** The code of the language that a text names. */
export const languageOf = (text: string): string | undefined =>
  (languages ??= learnLanguages()).get(wordsOf(text).join(' '))

/** The language that a name such as "French IPA" mentions. */
export const languageIn = (name = ''): string | undefined => wordsOf(name).map(languageOf).find(Boolean)

function learn(): Map<string, NameKind> {
  const kinds = new Map<string, NameKind>()
  for (const name of (languages ??= learnLanguages()).keys()) kinds.set(name, 'language')
  for (const [kind, names] of Object.entries(COLUMN_NAMES)) {
    for (const name of wordsOf(names)) kinds.set(name, kind as NameKind)
  }
  return kinds
}

// The same few JSON keys are asked about for every entry.
const recent = new Map<string, (NameKind | undefined)[]>()

function kindsIn(text: string): (NameKind | undefined)[] {
  if (text.length > 60) return []
  let found = recent.get(text)
  if (!found) {
    const kinds = (known ??= learn())
    found = /^\s*(#|№|n[°º]\.?)\s*$/i.test(text) ? ['other'] : wordsOf(text).map((word) => kinds.get(word))
    if (recent.size === 100) recent.clear()
    recent.set(text, found)
  }
  return found
}

/** Whether a kind is one of these. */
export const isKind = (kind: NameKind | undefined, ...kinds: NameKind[]): boolean =>
  kind !== undefined && kinds.includes(kind)

/** What a column's name says of it, going by the words in it that are known. */
export function kindOf(name: string): NameKind | undefined {
  const kinds = kindsIn(name)
  if (kinds.length === 1 && kinds[0] !== 'filler') return kinds[0]
  return PRECEDENCE.find((kind) => kinds.includes(kind))
}

/** The same for a cell that may not be a name at all, so that every word of it has to be known. */
export const strictKindOf = (cell: string): NameKind | undefined =>
  kindsIn(cell).every(Boolean) && !/[\t,;|]/.test(cell) ? kindOf(cell) : undefined

function isAmong(names: string): (text: string) => boolean {
  const all = new Set(wordsOf(names))
  return (text) => text.length < 60 && all.has(wordsOf(text).join(' '))
}

function hasAny(names: string): (text: string) => boolean {
  const all = new Set(wordsOf(names))
  return (text) => text.length < 60 && wordsOf(text).some((word) => all.has(word))
}

/** Whether a column is named for pronunciations, plurals, genders or parts of speech. */
export const namesNotes = hasAny(NOTE_NAMES)

/** Whether a column is named for pictures. */
export const namesPictures = hasAny(PICTURE_NAMES)

/** Whether a column is named for sounds. */
export const namesSounds = hasAny(SOUND_NAMES)

const namesWeek = hasAny(WEEKS)

/** Whether a text is a day of the week, in English. */
export const isWeekday = isAmong('monday tuesday wednesday thursday friday saturday sunday')

/** Whether a text is the name of a common category. */
export const isTopic = isAmong(`${TOPICS} ${SINGULAR_TOPICS}`)

const isPluralTopic = isAmong(TOPICS)

/** Whether a text names many things, as "animals" and "Dinosaurs" do, so that a list of them may follow. */
export const isCollection = (text: string): boolean =>
  isPluralTopic(text) || /^\p{Lu}.*[^s]s$/u.test(text.replace(/S$/, 's'))

/** Whether a text reads like "Spelling words" or "Unit 3". */
export function isTitle(text: string): boolean {
  const kinds = kindsIn(text)
  const isNumbered = /\d/.test(text) && (kinds.includes('category') || namesWeek(text))
  return isNumbered || (kinds.length > 1 && (kinds.includes('word') || /\blist[ae]?\b/i.test(text)))
}
