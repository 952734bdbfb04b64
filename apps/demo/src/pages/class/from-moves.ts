import type { GameOptions } from 'hangman-core'
import { createReplay } from '../../game/replay.js'
import { fieldsOf, listOf } from '../../storage/store.js'
import type { Progress } from './progress.js'

/** Finishes the migration from version 1, which saved a seed and each pass's rounds of moves, by replaying those. */
export function fromMoves(moves: object, options: GameOptions): Partial<Progress> {
  const { seed, passes } = fieldsOf(moves)
  const replay = createReplay({ ...options, seed: String(seed) })
  const rounds = listOf(passes).flatMap((pass) => listOf(pass).map((played, index) => ({ played, index })))
  let atSummary = false

  for (const [number, { played, index }] of rounds.entries()) {
    const isDealt = number === 0 || replay.play({ type: index === 0 ? 'replayLost' : 'newWord' })
    // The summary was saved as one more round, after the last.
    atSummary = !isDealt && replay.getSnapshot().finished
    if (!isDealt && !atSummary) break
    for (const { type, letter } of listOf(played).map(fieldsOf)) {
      if (type === 'guess' || type === 'surrender') replay.play({ type, letter: String(letter) })
    }
  }
  return { game: replay.toSave(), atSummary, moves: undefined }
}
