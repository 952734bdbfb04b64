import { createGame, getView, hangmanReducer, type Game, type GameOptions, type GameSnapshot } from 'hangman-core'
import type { LessonOptions } from '../lesson.js'
import type { KeptRound, Progress } from './record.js'

const STATUSES = { playing: 'playing', won: 'won', solved: 'won', lost: 'lost', gaveUp: 'lost', timedOut: 'lost' }

/** What a pupil typed for the whole word is not kept, so other wrong words cost the same lives. */
function missWholeWord(game: Game, times: number): void {
  const { keys, state } = game.getSnapshot()
  const letter = keys[0]?.letter ?? ''
  const words = Array.from({ length: times + 1 }, (_, index) => letter.repeat(index + 1))
  const wrong = words.filter((word) => getView(hangmanReducer(state, { type: 'solve', word })).status !== 'won')
  for (const word of wrong.slice(0, times)) game.solve(word)
}

/** Plays a round's moves in an order in which only the last can end it, and says whether it stands as it did. */
function playAgain(game: Game, { standing, letters, wrongWords }: KeptRound): boolean {
  const { state, current } = game.getSnapshot()
  const hits = letters.filter((letter) => getView(hangmanReducer(state, { type: 'guess', letter })).wrong === 0)
  const misses = letters.filter((letter) => !hits.includes(letter))
  const guess = (some: string[]) => some.forEach((letter) => game.guess(letter))

  if (standing !== 'won') guess(hits)
  guess(misses)
  missWholeWord(game, wrongWords)
  if (standing === 'won') guess(hits)
  if (standing === 'solved') game.solve(current?.word ?? '')
  if (standing === 'gaveUp') game.surrender()
  if (standing === 'timedOut') game.dispatch({ type: 'surrender', reason: 'timeout' })
  return game.getSnapshot().status === STATUSES[standing]
}

/** A game that was played again up to where it was left. */
export interface Resumed {
  snapshot: GameSnapshot
  /** The options that open it, from a save that is in memory alone. */
  options: Required<Pick<GameOptions, 'storageKey' | 'storage'>> & { seed: string }
}

/** Plays kept progress again by the rules. It gives nothing if they do not lead to the same results. */
export function resume({ seed, rounds }: Progress, lesson: LessonOptions): Resumed | undefined {
  // A clock would go on in a game that is dropped half way.
  const options = { ...lesson, seed, timeLimitMs: undefined }
  const game = createGame(options)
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
  const saved = { seed, storageKey: 'resumed', storage }
  // A first storage key takes the game along, so it is written once and not after every move.
  game.setOptions({ ...options, ...saved })
  game.stop()
  return { snapshot: game.getSnapshot(), options: saved }
}
