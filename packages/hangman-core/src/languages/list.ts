// Written by `npm run build:languages`, from the files of each language.
import type { LanguageInfo } from './language-info.js'

/** Every language, in the order of a menu. */
export const languages: readonly LanguageInfo[] = [
  { code: 'de', name: 'Deutsch', alphabet: 'german' },
  { code: 'en', name: 'English', alphabet: 'english' },
  { code: 'es', name: 'Español', alphabet: 'spanish' },
  { code: 'fr', name: 'Français', alphabet: 'french' },
  { code: 'it', name: 'Italiano', alphabet: 'italian' },
  { code: 'nl', name: 'Nederlands', alphabet: 'dutch' },
  { code: 'pl', name: 'Polski', alphabet: 'polish' },
  { code: 'pt', name: 'Português', alphabet: 'portuguese' },
  { code: 'sv', name: 'Svenska', alphabet: 'swedish' },
  { code: 'tr', name: 'Türkçe', alphabet: 'turkish' },
  { code: 'el', name: 'Ελληνικά', alphabet: 'greek' },
  { code: 'ru', name: 'Русский', alphabet: 'russian' },
  { code: 'uk', name: 'Українська', alphabet: 'ukrainian' },
  { code: 'he', name: 'עברית', alphabet: 'hebrew' },
]
