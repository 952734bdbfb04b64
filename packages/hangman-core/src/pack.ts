import type { Word } from './types.js'

/** The words of a pack that is written as `{ category: { word: hint } }`. */
export const packWithHints = (categories: Record<string, Record<string, string>>): readonly Word[] =>
  Object.entries(categories).flatMap(([category, hints]) =>
    Object.entries(hints).map(([word, hint]) => ({ word, hint, category })),
  )
