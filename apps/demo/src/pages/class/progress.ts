import type { GameSave } from 'hangman-core'
import { NAME_LENGTH } from '../../game/result/hand-in.js'
import { createStore, fieldsOf, forget, listOf } from '../../storage/store.js'

/** What one pupil has done with one link. */
export interface Progress {
  /** The link's id. */
  id: string
  name: string
  /** The game as it was before it had a key of its own. The library checks it. */
  game?: GameSave
  /** Whether the pupil has gone on from the last round to the summary. */
  atSummary?: boolean
  /** What version 1 saved in place of the game. Only the link has the words that make a game of it. */
  moves?: object
}

const GAMES_KEPT = 30

function readProgress(data: unknown): Progress[] {
  const { id, name, game, atSummary, moves } = fieldsOf(data)
  if (typeof id !== 'string') return []
  return [
    {
      id,
      name: typeof name === 'string' ? name.slice(0, NAME_LENGTH) : '',
      game: game as GameSave | undefined,
      atSummary: atSummary === true,
      moves: moves ? fieldsOf(moves) : undefined,
    },
  ]
}

const fromVersion1 = (data: unknown) =>
  listOf(data)
    .map(fieldsOf)
    .map(({ id, name, seed, passes }) => ({ id, name, moves: { seed, passes } }))

/** The games played last on this device, the latest first. */
export const progressStore = createStore('class', (data) => listOf(data).flatMap(readProgress), [fromVersion1])

/** The progress with one link. */
export const progressOf = (all: readonly Progress[], id: string): Progress =>
  all.find((progress) => progress.id === id) ?? { id, name: '' }

/** The name of the save that holds a link's game. */
export const gameSaveName = (id: string): string => `class-game:${id}`

/** Changes the progress with one link, and removes the games that were played longest ago. */
export function changeProgress(id: string, changes: Partial<Progress>): void {
  progressStore.update((all) => {
    const others = all.filter((other) => other.id !== id)
    for (const oldest of others.splice(GAMES_KEPT - 1)) forget(gameSaveName(oldest.id))
    return [{ ...progressOf(all, id), ...changes }, ...others]
  })
}
