import type { Word } from './types.js'

/** Converts `{ category: { word: hint } }` to a list of words. */
export const packWithHints = (categories: Record<string, Record<string, string>>): readonly Word[] =>
  Object.entries(categories).flatMap(([category, hints]) =>
    Object.entries(hints).map(([word, hint]) => ({ word, hint, category })),
  )

/** Parses a list such as `🐕 dog, 🐈 cat`. It may span several lines. */
export const readPictures = (list: string): Word[] =>
  list.split(',').map((entry) => {
    const [hint, ...parts] = entry.trim().split(' ')
    return { word: parts.join(' '), hint }
  })

/** Converts `{ category: '🐕 dog, 🐈 cat' }` to a list of words. */
export const packWithPictures = (categories: Record<string, string>): readonly Word[] =>
  Object.entries(categories).flatMap(([category, list]) => readPictures(list).map((word) => ({ ...word, category })))
