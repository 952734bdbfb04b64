import { createGame, type GameOptions } from 'hangman-core'
import { fieldsOf, listOf } from '../../storage/store.js'
import type { Progress } from './progress.js'

/**
 * Finishes the migration from version 1, which saved a seed and each pass's rounds of moves, by playing those again.
 * It stops at the first round that is not over, so damage cannot skip a word.
 */
export function fromMoves(moves: object, options: GameOptions): Partial<Progress> {
  const { seed, passes } = fieldsOf(moves)
  let text = ''
  const storage = { getItem: () => text, setItem: (_: string, saved: string) => void (text = saved) }
  const game = createGame({ ...options, seed: String(seed), storageKey: 'migration', storage })
  const rounds = listOf(passes).flatMap((pass) => listOf(pass).map((played, index) => ({ played, index })))
  let atSummary = false

  game.start()
  for (const [number, { played, index }] of rounds.entries()) {
    const { answer, finished } = game.getSnapshot()
    if (number > 0 && !answer) break
    if (index === 0) game.replayLost()
    else game.newWord()
    // The summary was saved as one more round, after the last.
    atSummary = finished && game.getSnapshot().finished
    for (const { type, letter } of listOf(played).map(fieldsOf)) {
      if (type === 'guess' || type === 'surrender') game.dispatch({ type, letter })
    }
  }
  game.stop()
  return { game: JSON.parse(text), atSummary, moves: undefined }
}
