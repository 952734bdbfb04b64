import MiniSearch from 'minisearch'
import type { Place } from '../navigation/place.js'

/** What the search can find: a section of a page, a row of a table, a prop or a story. */
export interface Passage extends Place {
  pageName: string
  title: string
  text: string
  code?: string
}

export interface Hit extends Passage {
  /** The part of the text around the first match. */
  excerpt: string
  /** Matches the words that were found. */
  matches: RegExp
}

const MOST_HITS = 20
const MOST_OF_A_PAGE = 4
const EXCERPT = { before: 40, length: 150 }

/** The manual is in British English, and CSS is not. */
const normalize = (word: string) => word.toLowerCase().replace(/(?<=col|behavi)our/, 'or')

/** `timeLimitMs` is also found by "limit". */
const withParts = (word: string) => [...new Set([word, ...word.split(/(?<=[a-z])(?=[A-Z])/)])].map(normalize)

function excerptOf(text: string, matches: RegExp): string {
  const start = text.lastIndexOf(' ', text.search(matches) - EXCERPT.before) + 1
  const end = text.indexOf(' ', start + EXCERPT.length)
  return `${start > 0 ? '… ' : ''}${end < 0 ? text.slice(start) : `${text.slice(start, end)} …`}`
}

/** Indexes the manual, and returns the function that searches it. */
export function createSearch(passages: Passage[]): (query: string) => Hit[] {
  const index = new MiniSearch({
    fields: ['pageName', 'title', 'text', 'code'],
    tokenize: (text) => text.split(/[^\p{L}\p{M}\p{N}]+/u),
    processTerm: withParts,
    searchOptions: { processTerm: normalize, combineWith: 'AND', prefix: true, boost: { title: 3, code: 0.2 } },
  })
  index.addAll(passages.map((passage, id) => ({ ...passage, id })))

  return (query) => {
    const exact = index.search(query)
    // Only a query that finds nothing is taken for a typo, or "Excel" would find "except".
    const results = exact.length > 0 ? exact : index.search(query, { fuzzy: 0.25 })
    const hits: Hit[] = []
    for (const { id, terms } of results) {
      const passage = passages[id]
      if (!passage || hits.filter(({ page }) => page === passage.page).length === MOST_OF_A_PAGE) continue
      const matches = new RegExp(`(${terms.join('|').replace(/(?<=col|behavi)or/g, 'ou?r')})`, 'i')
      hits.push({ ...passage, matches, excerpt: excerptOf(passage.text, matches) })
      if (hits.length === MOST_HITS) break
    }
    return hits
  }
}
