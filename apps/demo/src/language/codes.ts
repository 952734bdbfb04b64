/** The site's languages, in the order of a menu. */
export const LANGUAGE_CODES = [
  'de',
  'en',
  'es',
  'fr',
  'it',
  'nl',
  'pl',
  'pt',
  'sv',
  'tr',
  'el',
  'ru',
  'uk',
  'he',
] as const

/** The code of one of the site's languages. */
export type LanguageCode = (typeof LANGUAGE_CODES)[number]

/** Whether a value is the code of one of the site's languages. */
export const isLanguageCode = (code: unknown): code is LanguageCode => LANGUAGE_CODES.some((known) => known === code)

/** The first of a browser's languages that the site has, else English. Some Android devices call Hebrew `iw`. */
export const preferredLanguage = (tags: readonly string[]): LanguageCode =>
  tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0]?.replace(/^iw$/, 'he')).find(isLanguageCode) ?? 'en'
