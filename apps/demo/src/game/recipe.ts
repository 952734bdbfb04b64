import { useMemo } from 'react'
import { quizSizes } from 'virtual:data-files'
import { useWordLanguage } from '../language/word-language.js'
import { useSettings, type Settings } from '../storage/settings.js'

/** The settings that decide the next word and its rules, as they apply to the language of the words. */
export interface Recipe extends Pick<
  Settings,
  'list' | 'length' | 'difficulty' | 'lives' | 'timeLimit' | 'service' | 'evil'
> {
  /** Empty for all categories. */
  category: string
}

/** The categories that apply now. */
interface Categories {
  /** The name under which the choice among them is kept in the settings. */
  key: string
  /** The number of words in each. It is empty where words have no category. */
  sizes: Map<string, number>
}

/** Where the next word comes from. Only English has more than the children's pack. */
function useOrigin(): Pick<Recipe, 'list' | 'service'> {
  const isEnglish = useWordLanguage().code === 'en'
  const { list, service, evil } = useSettings()
  // An evil opponent needs a first word for which the solver knows others of the same shape.
  return { list: isEnglish && !evil ? list : 'children', service: isEnglish && service }
}

/** The categories of the list in use. */
export function useCategories(): Categories {
  const { code, words } = useWordLanguage()
  const { evil } = useSettings()
  const { list, service } = useOrigin()
  const sizes = new Map<string, number>()
  if (service || evil || list === 'dictionary') return { key: '', sizes }
  if (list === 'adults') return { key: `${code}-quiz`, sizes: new Map(Object.entries(quizSizes)) }
  for (const { category } of words) if (category) sizes.set(category, (sizes.get(category) ?? 0) + 1)
  return { key: code, sizes }
}

/** The recipe for the next word. It is the same object until one of its settings changes. */
export function useRecipe(): Recipe {
  const settings = useSettings()
  const { length, lives, timeLimit, evil } = settings
  const { list, service } = useOrigin()
  const { key, sizes } = useCategories()
  // The service's words are not rated, and an evil round keeps no more of its first word than the length.
  const difficulty = service || evil ? 'mixed' : settings.difficulty
  const chosen = settings.categories[key] ?? ''
  // A later release of a pack may have dropped the category.
  const category = sizes.has(chosen) ? chosen : ''
  return useMemo(
    () => ({ list, category, length, difficulty, lives, timeLimit, service, evil }),
    [list, category, length, difficulty, lives, timeLimit, service, evil],
  )
}
