/**
 * The list of supported languages, for a language menu. Importing it bundles no alphabet, locale or word pack.
 *
 * @packageDocumentation
 */
export { findLanguage } from './find-language.js'
export type { LanguageInfo } from './language-info.js'
export { languages } from './list.js'
