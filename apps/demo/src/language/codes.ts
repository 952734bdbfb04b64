/** The site's languages, each under its own name. */
const LANGUAGE_NAMES = {
  de: 'Deutsch',
  en: 'English',
  es: 'Español',
  fr: 'Français',
  it: 'Italiano',
  nl: 'Nederlands',
  pl: 'Polski',
  pt: 'Português',
  sv: 'Svenska',
  tr: 'Türkçe',
  el: 'Ελληνικά',
  ru: 'Русский',
  uk: 'Українська',
  he: 'עברית',
}

/** The code of one of the site's languages. */
export type LanguageCode = keyof typeof LANGUAGE_NAMES

/** Whether a value is the code of one of the site's languages. */
export const isLanguageCode = (code: unknown): code is LanguageCode =>
  typeof code === 'string' && Object.hasOwn(LANGUAGE_NAMES, code)

/** All the codes, in the order of a menu. */
export const LANGUAGE_CODES = Object.keys(LANGUAGE_NAMES).filter(isLanguageCode)

/** The first of a browser's languages that the site has, else English. Some Android devices call Hebrew `iw`. */
export const preferredLanguage = (tags: readonly string[]): LanguageCode =>
  tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0]?.replace(/^iw$/, 'he')).find(isLanguageCode) ?? 'en'
