import { useLanguage } from './language.js'
import { translator, type Section, type Translate } from './translate.js'

/** One section's texts in the language on screen. */
export function useMessages<Name extends Section>(section: Name): Translate<Name> {
  const { code, catalog } = useLanguage()
  return translator(catalog, code, section)
}
