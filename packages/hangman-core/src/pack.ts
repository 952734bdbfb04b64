import type { Word } from './types.js'

/** The words of a pack that is written as `{ category: { word: hint } }`. */
export const packWithHints = (categories: Record<string, Record<string, string>>): readonly Word[] =>
  Object.entries(categories).flatMap(([category, hints]) =>
    Object.entries(hints).map(([word, hint]) => ({ word, hint, category })),
  )

/** Reads a list such as `🐕 dog, 🐈 cat`, which may run over several lines. */
export const readPictures = (list: string): Word[] =>
  list.split(',').map((entry) => {
    const [hint, ...parts] = entry.trim().split(' ')
    return { word: parts.join(' '), hint }
  })

/** The words of a pack that is written as `{ category: '🐕 dog, 🐈 cat' }`. */
export const packWithPictures = (categories: Record<string, string>): readonly Word[] =>
  Object.entries(categories).flatMap(([category, list]) => readPictures(list).map((word) => ({ ...word, category })))
