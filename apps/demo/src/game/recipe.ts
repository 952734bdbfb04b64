import { useMemo } from 'react'
import { useWordLanguage } from '../language/word-language.js'
import { useSettings, type Settings } from '../storage/settings.js'

/** The settings that decide the next word and its rules, as they apply to the language on screen. */
export interface Recipe extends Pick<Settings, 'length' | 'difficulty' | 'lives' | 'service' | 'evil'> {
  /** Empty for all categories. */
  category: string
}

/** The recipe for the next word. It is the same object until one of its settings changes. */
export function useRecipe(): Recipe {
  const { code, words } = useWordLanguage()
  const settings = useSettings()
  const { categories, length, lives, evil } = settings
  const service = settings.service && code === 'en'
  // Only the pack's words are rated, and an evil round keeps no more of its first word than the length.
  const difficulty = service || evil ? 'mixed' : settings.difficulty
  // A later release of a pack may have dropped the category.
  const category = evil ? '' : (words.find((word) => word.category === categories[code])?.category ?? '')
  return useMemo(
    () => ({ category, length, difficulty, lives, service, evil }),
    [category, length, difficulty, lives, service, evil],
  )
}
