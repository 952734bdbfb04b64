import type { Params } from 'hangman-core'
import { use } from 'react'
import { LanguageContext } from './language.js'
import { perLanguage, type LanguageFiles } from './per-language.js'

/** Gives the message for a key, with its `{name}` placeholders filled in. */
export type Translate<Messages> = (key: keyof Messages, params?: Params) => string

/**
 * Makes the hook for a feature's messages, which suspends until the language on screen has loaded.
 *
 * @example `createMessages(import.meta.glob<Messages>('./messages/*.ts', { import: 'default' }))`
 */
export function createMessages<Messages extends Record<keyof Messages, string>>(
  files: LanguageFiles<Messages>,
): () => Translate<Messages> {
  const load = perLanguage(files)
  return function useMessages() {
    const messages = use(load(use(LanguageContext)))
    return (key, params = {}) =>
      messages[key].replace(/\{(\w+)\}/g, (whole, name: string) => `${params[name] ?? whole}`)
  }
}
