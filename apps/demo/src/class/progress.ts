import type { Move } from 'hangman-core'
import { createStore, fieldsOf } from '../storage/store.js'

/** One time through the words: the moves of each round that was reached. */
export type Pass = readonly (readonly Move[])[]

/** What one pupil has done in one game. The words and the results follow from it and the link. */
export interface Progress {
  /** The link's id. */
  id: string
  /** Fixes this pupil's order of the words. */
  seed: string
  name: string
  /** The game itself, then each replay of the lost words. */
  passes: readonly Pass[]
}

/** The longest name, in characters. */
export const NAME_LENGTH = 40
const GAMES_KEPT = 30

/** A game before its first move. */
export const newProgress = (id: string): Progress => ({
  id,
  seed: Math.random().toString(36).slice(2),
  name: '',
  passes: [[[]]],
})

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

function readMove(data: unknown): Move[] {
  const { type, letter } = fieldsOf(data)
  if (type === 'guess' && typeof letter === 'string') return [{ type, letter }]
  return type === 'surrender' ? [{ type }] : []
}

function readProgress(data: unknown): Progress[] {
  const { id, seed, name, passes: saved } = fieldsOf(data)
  const passes = listOf(saved).map((pass) => listOf(pass).map((moves) => listOf(moves).flatMap(readMove)))
  const sound = passes.length > 0 && passes.every((pass) => pass.length > 0)
  if (typeof id !== 'string' || typeof seed !== 'string' || !sound) return []
  return [{ id, seed, name: typeof name === 'string' ? name.slice(0, NAME_LENGTH) : '', passes }]
}

/** The games played last on this device, the latest first. */
export const progressStore = createStore('class', 1, (data) => listOf(data).flatMap(readProgress))

/** Changes the latest saved progress of a game, or `fresh` if there is none. */
export function changeProgress(fresh: Progress, change: (progress: Progress) => Progress): void {
  progressStore.update((games) => {
    const before = games.find(({ id }) => id === fresh.id) ?? fresh
    const after = change(before)
    return after === before ? games : [after, ...games.filter(({ id }) => id !== fresh.id)].slice(0, GAMES_KEPT)
  })
}
