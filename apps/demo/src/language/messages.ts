import { use } from 'react'
import english from './catalogs/en.json'
import { LanguageContext } from './language.js'
import { perLanguage } from './per-language.js'
import { translator, type Catalog, type Section, type Translate } from './translate.js'

const loadCatalog = perLanguage<Catalog>({
  ...import.meta.glob<Catalog>(['./catalogs/*.json', '!**/en.json'], { import: 'default' }),
  './catalogs/en.json': async () => english,
})

/** One section's texts in the language on screen. It suspends until that language has loaded. */
export function useMessages<Name extends Section>(section: Name): Translate<Name> {
  const code = use(LanguageContext)
  return translator(use(loadCatalog(code)), code, section)
}
