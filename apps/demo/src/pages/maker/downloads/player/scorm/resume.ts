import { createGame, getView, hangmanReducer, type Game, type GameOptions, type GameSnapshot } from 'hangman-core'
import type { LessonOptions } from '../lesson.js'
import type { KeptRound, Progress } from './record.js'

/** Plays a round's letters in an order in which only the last can end it, and says whether it stands as it did. */
function playAgain(game: Game, { standing, letters }: KeptRound): boolean {
  const { state } = game.getSnapshot()
  const hits = letters.filter((letter) => getView(hangmanReducer(state, { type: 'guess', letter })).wrong === 0)
  const misses = letters.filter((letter) => !hits.includes(letter))
  for (const letter of standing === 'won' ? [...misses, ...hits] : [...hits, ...misses]) game.guess(letter)
  if (standing === 'gaveUp') game.surrender()
  return game.getSnapshot().status === (standing === 'gaveUp' ? 'lost' : standing)
}

/** A game that was played again up to where it was left. */
export interface Resumed {
  snapshot: GameSnapshot
  /** The options that open it, from a save that is in memory alone. */
  options: Required<Pick<GameOptions, 'storageKey' | 'storage'>> & { seed: string }
}

/** Plays kept progress again by the rules. It gives nothing if they do not lead to the same results. */
export function resume({ seed, rounds }: Progress, lesson: LessonOptions): Resumed | undefined {
  const game = createGame({ ...lesson, seed })
  game.start()
  for (const [index, round] of rounds.entries()) {
    if (index > 0) {
      if (!game.getSnapshot().answer || game.getSnapshot().finished) return undefined
      game.newWord()
    }
    if (!playAgain(game, round)) return undefined
  }

  let save: string | null = null
  const storage = { getItem: () => save, setItem: (_: string, text: string) => void (save = text) }
  const options = { seed, storageKey: 'resumed', storage }
  // A first storage key takes the game along, so it is written once and not after every move.
  game.setOptions({ ...lesson, ...options })
  game.stop()
  return { snapshot: game.getSnapshot(), options }
}
