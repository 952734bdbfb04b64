// Each function applies the change from `base` to `mine` onto `theirs`, which may have changed from `base` too.
// Saving uses it to keep another tab's work, and undo to take back one change and no other.
import type { Row } from './row.js'
import type { ResultTable, SavedList } from './saved-list.js'

const isSame = (one: unknown, other: unknown) => one === other || JSON.stringify(one) === JSON.stringify(other)

function mergeFields<Fields extends object>(base: Fields, mine: Fields, theirs: Fields): Fields {
  const merged = { ...theirs }
  for (const name in { ...base, ...mine }) if (!isSame(base[name], mine[name])) merged[name] = mine[name]
  return merged
}

const byId = (rows: readonly Row[]) => new Map(rows.map((row) => [row.id, row]))

/** A row that one side dropped stays if the other side changed it. */
function mergeRows(base: Row[], mine: Row[], theirs: Row[]): Row[] {
  if (base === mine) return theirs
  if (base === theirs) return mine
  const [inBase, inMine, inTheirs] = [byId(base), byId(mine), byId(theirs)]
  return [...new Set([...inMine.keys(), ...inTheirs.keys()])].flatMap((id) => {
    const [was, my, their] = [inBase.get(id), inMine.get(id), inTheirs.get(id)]
    if (my && their) return was ? mergeFields(was, my, their) : my
    return isSame(was, my ?? their) ? [] : (my ?? their ?? [])
  })
}

/** Two pupils may hand in the same code, so each code is taken out only as often as it is in `others`. */
function without(codes: readonly string[], others: readonly string[]): string[] {
  const left = [...codes]
  for (const code of others) if (left.includes(code)) left.splice(left.indexOf(code), 1)
  return left
}

function mergeResults(base: ResultTable[], mine: ResultTable[], theirs: ResultTable[]): ResultTable[] {
  if (base === mine) return theirs
  return [...new Set([...mine, ...theirs].map(({ game }) => game))].flatMap((game) => {
    const codesIn = (tables: ResultTable[]) => tables.find((table) => table.game === game)?.results ?? []
    const [was, my, their] = [codesIn(base), codesIn(mine), codesIn(theirs)]
    const added = without(without(my, was), without(their, was))
    const results = [...without(their, without(was, my)), ...added]
    return results.length > 0 ? { game, results } : []
  })
}

/** Merges two changes to a list. Where both changed the same text or option, `mine` wins. */
export function mergeLists(base: SavedList, mine: SavedList, theirs: SavedList): SavedList {
  if (base === theirs) return mine
  return {
    ...mergeFields(base, mine, theirs),
    rows: mergeRows(base.rows, mine.rows, theirs.rows),
    rules: mergeFields(base.rules, mine.rules, theirs.rules),
    results: mergeResults(base.results, mine.results, theirs.results),
  }
}
