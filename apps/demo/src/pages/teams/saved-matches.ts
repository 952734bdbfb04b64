import { createStore, fieldsOf, listOf } from '../../storage/store.js'
import type { Match, Step } from './match.js'

/** How many teams can play. */
export const TEAM_COUNTS = [2, 3, 4, 5, 6]
const MATCHES_KEPT = 10

interface SavedMatch extends Match {
  /** The link's id. */
  id: string
}

function readStep(data: unknown): Step[] {
  const { type, letter, word } = fieldsOf(data)
  if (type === 'guess' && typeof letter === 'string') return [{ type, letter }]
  if (type === 'solve' && typeof word === 'string') return [{ type, word }]
  return type === 'surrender' || type === 'newWord' || type === 'finish' ? [{ type }] : []
}

function readMatch(data: unknown): SavedMatch[] {
  const { id, seed, names, steps } = fieldsOf(data)
  if (typeof id !== 'string' || typeof seed !== 'string') return []
  const teams = listOf(names).map(String)
  return TEAM_COUNTS.includes(teams.length) ? [{ id, seed, names: teams, steps: listOf(steps).flatMap(readStep) }] : []
}

/** The matches played last on this device, the latest first. */
export const matchStore = createStore('teams', (data) => listOf(data).flatMap(readMatch))

/** Changes the match of one link, or removes it. */
export function changeMatch(id: string, change: (match?: Match) => Match | undefined): void {
  matchStore.update((all) => {
    const match = change(all.find((saved) => saved.id === id))
    const others = all.filter((saved) => saved.id !== id)
    return match ? [{ ...match, id }, ...others].slice(0, MATCHES_KEPT) : others
  })
}
