import { languages } from 'hangman-core/languages'
import { LANGUAGE_CODES, preferredLanguage, type LanguageCode } from '../language/codes.js'
import { beyondTheSite } from '../language/word-language.js'
import { createStore, fieldsOf, storedNames, useStore } from './store.js'

/** The values that each setting can take. The first is its default. */
export const CHOICES = {
  list: ['adults', 'children', 'dictionary'],
  length: ['any', 'short', 'medium', 'long'],
  difficulty: ['mixed', 'easy', 'moderate', 'hard'],
  lives: [6, 1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12],
  figure: ['gallows', 'snowman', 'flower', 'balloons'],
  layout: ['alphabetical', 'national'],
  hints: ['on-request', 'always', 'never'],
  theme: ['system', 'light', 'dark'],
  /** In seconds; 0 for none. */
  timeLimit: [0, 30, 60, 120, 300],
  solve: [false, true],
  sounds: [false, true],
  speech: [false, true],
  pageKeys: [true, false],
  service: [false, true],
  evil: [false, true],
  coach: [false, true],
} as const

type Chosen = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] }

/** What a player has chosen. */
export interface Settings extends Chosen {
  /** The language of the site's texts. */
  language: LanguageCode
  /** The language of the words; empty for that of the site. */
  wordLanguage: string
  /** The category in each pack, since each names its own. */
  categories: Partial<Record<string, string>>
}

const WORD_LANGUAGES = ['', ...languages.map(({ code }) => code)]

const hasPlayed = (code: string) => storedNames().some((name) => name === `play:${code}` || name === `daily:${code}`)

/** The browser's language, if the site does not speak it. A player whose games are all in the site's stays with them. */
function firstWordLanguage(site: LanguageCode): string {
  const own = beyondTheSite(navigator.languages)
  return own && (hasPlayed(own) || !hasPlayed(site)) ? own : ''
}

/** Keeps each stored setting that is valid, so that one bad value does not reset the others. */
function readSettings(data: unknown): Settings {
  const saved = fieldsOf(data)
  const pick = (values: readonly unknown[], value: unknown) => (values.includes(value) ? value : values[0])
  const chosen = Object.entries(CHOICES).map(([name, values]) => [name, pick(values, saved[name])])
  const categories = Object.entries(fieldsOf(saved.categories)).filter(([, name]) => typeof name === 'string')
  const language = LANGUAGE_CODES.find((code) => code === saved.language) ?? preferredLanguage(navigator.languages)
  return {
    ...Object.fromEntries(chosen),
    language,
    wordLanguage: WORD_LANGUAGES.find((code) => code === saved.wordLanguage) ?? firstWordLanguage(language),
    categories: Object.fromEntries(categories),
  }
}

/** Version 1 dealt the children's pack, in the site's language, and showed the hint unless told otherwise. */
const fromVersion1 = (data: unknown) => ({ hints: 'always', ...fieldsOf(data), list: 'children', wordLanguage: '' })

const store = createStore('settings', readSettings, [fromVersion1])

/** The settings, kept up to date. For the languages on screen, see `useLanguage` and `useWordLanguage`. */
export const useSettings = (): Settings => useStore(store)

/** Changes some settings and keeps the rest. */
export const changeSettings = (changes: Partial<Settings>): void => store.update((now) => ({ ...now, ...changes }))
