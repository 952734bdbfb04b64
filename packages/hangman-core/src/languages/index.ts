/**
 * The list of the languages, for a menu. It brings no alphabet, locale or pack into a bundle.
 *
 * @packageDocumentation
 */
export { findLanguage } from './find-language.js'
export type { LanguageInfo } from './language-info.js'
export { languages } from './list.js'
