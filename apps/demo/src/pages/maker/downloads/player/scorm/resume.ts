import { getView, hangmanReducer, type GameSave, type GameSnapshot } from 'hangman-core'
import { createReplay, type Replay } from '../../../../../game/replay.js'
import type { LessonOptions } from '../lesson.js'
import type { KeptRound, Progress } from './record.js'

const STATUSES = { playing: 'playing', won: 'won', solved: 'won', lost: 'lost', gaveUp: 'lost', timedOut: 'lost' }

/** What a pupil typed for the whole word is not kept, so other wrong words cost the same lives. */
function missWholeWord(game: Replay, times: number): void {
  const { keys, state } = game.getSnapshot()
  const letter = keys[0]?.letter ?? ''
  const words = Array.from({ length: times + 1 }, (_, index) => letter.repeat(index + 1))
  const wrong = words.filter((word) => getView(hangmanReducer(state, { type: 'solve', word })).status !== 'won')
  for (const word of wrong.slice(0, times)) game.play({ type: 'solve', word })
}

/** Plays a round's moves in an order in which only the last can end it, and says whether it stands as it did. */
function playAgain(game: Replay, { standing, letters, wrongWords }: KeptRound): boolean {
  const { state, current } = game.getSnapshot()
  const hits = letters.filter((letter) => getView(hangmanReducer(state, { type: 'guess', letter })).wrong === 0)
  const misses = letters.filter((letter) => !hits.includes(letter))
  const guess = (some: string[]) => some.forEach((letter) => game.play({ type: 'guess', letter }))

  if (standing !== 'won') guess(hits)
  guess(misses)
  missWholeWord(game, wrongWords)
  if (standing === 'won') guess(hits)
  if (standing === 'solved') game.play({ type: 'solve', word: current?.word ?? '' })
  if (standing === 'gaveUp') game.play({ type: 'surrender' })
  if (standing === 'timedOut') game.play({ type: 'surrender', reason: 'timeout' })
  return game.getSnapshot().status === STATUSES[standing]
}

/** Replays kept progress by the rules. It returns nothing if they do not lead to the same results. */
export function resume(
  { seed, rounds, timeLeftMs }: Progress,
  lesson: LessonOptions,
): { snapshot: GameSnapshot; options: { seed: string; initialSave?: GameSave } } | undefined {
  // The replay's clock does not run, so its last round is saved with this much time.
  const game = createReplay({ ...lesson, seed, timeLimitMs: timeLeftMs ?? lesson.timeLimitMs })
  const isAsKept = rounds.every(
    (round, index) => (index === 0 || game.play({ type: 'newWord' })) && playAgain(game, round),
  )
  return isAsKept ? { snapshot: game.getSnapshot(), options: { seed, initialSave: game.toSave() } } : undefined
}
