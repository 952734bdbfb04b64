import { useMemo } from 'react'
import { useLanguage } from '../language/language.js'
import { useSettings, type Settings } from '../settings/settings.js'

/** The settings that decide the next word and its rules, as they apply to the language on screen. */
export interface Recipe extends Pick<Settings, 'length' | 'lives' | 'service'> {
  /** Empty for all categories. */
  category: string
}

/** The recipe for the next word. It is the same object until one of its settings changes. */
export function useRecipe(): Recipe {
  const { code, words } = useLanguage()
  const { categories, length, lives, service } = useSettings()
  // A later release of a pack may have dropped the category.
  const category = words.find((word) => word.category === categories[code])?.category ?? ''
  return useMemo(
    () => ({ category, length, lives, service: service && code === 'en' }),
    [category, length, lives, service, code],
  )
}
