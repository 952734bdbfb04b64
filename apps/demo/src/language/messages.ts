import { use } from 'react'
import { loadFile } from '../browser/data-files.js'
import { useLanguage } from './language.js'
import { translator, type Catalog, type Section, type Translate } from './translate.js'

/** One section's texts in the language on screen. For a section of the teacher's, it suspends until they have loaded. */
export function useMessages<Name extends Section>(section: Name): Translate<Name> {
  const { code, catalog } = useLanguage()
  return translator(section in catalog ? catalog : use(loadFile<Catalog>(`teaching-${code}`)), code, section)
}
