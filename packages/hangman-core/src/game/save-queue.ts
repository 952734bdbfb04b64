import { isPromise } from '../fields.js'
import type { GameState } from './game-state.js'
import { toSave } from './save-format.js'
import type { GameOptions } from './types.js'

const FIRST_DELAY_MS = 1000
const LONGEST_DELAY_MS = 30_000
/**
 * After this many failures, the save of a previous lesson is dropped, so that it stops blocking the current lesson's.
 */
const TRIES_FOR_LEFT_LESSON = 5

/**
 * Calls `onSave`: one call at a time, with the latest game, and again after a failure.
 *
 * @param onChange - Called when `isSaved` may have changed.
 */
export function createSaveQueue(onChange: () => void) {
  /** The latest unsent state of each lesson, oldest first. A previous lesson keeps the `onSave` that it had. */
  const unsent = new Map<number, { game: GameState; options: GameOptions }>()
  let currentLesson = 0
  let lastGame: GameState | undefined
  let isSending = false
  let canRetry = false
  let failures = 0
  let retryTimer: ReturnType<typeof setTimeout> | undefined

  function send(): void {
    const [first] = unsent
    if (isSending || !first) return
    const [id, { game, options }] = first
    clearTimeout(retryTimer)
    isSending = true

    function settle(isSaved: boolean): void {
      const wasSaved = failures === 0
      isSending = false
      failures = isSaved ? 0 : failures + 1
      const isGivenUp = failures >= TRIES_FOR_LEFT_LESSON && unsent.size > 1
      if (isGivenUp || (isSaved && unsent.get(id)?.game === game)) unsent.delete(id)
      if (isSaved || isGivenUp) send()
      else if (canRetry) retryTimer = setTimeout(send, Math.min(FIRST_DELAY_MS * 2 ** (failures - 1), LONGEST_DELAY_MS))
      if (wasSaved !== isSaved) onChange()
    }

    let answer: unknown
    try {
      answer = options.onSave?.(toSave(game, options))
    } catch {
      return settle(false)
    }
    if (!isPromise(answer)) return settle(true)
    answer.then(
      () => settle(true),
      () => settle(false),
    )
  }

  return {
    /** Queues the game, and returns whether it changed. A game that never had a word is not saved. */
    add(game: GameState, options: GameOptions): boolean {
      const isChange = game !== lastGame && options.onSave !== undefined && game.state.dealt + game.restarts > 0
      if (isChange) lastGame = game
      const queued = isChange ? game : unsent.get(currentLesson)?.game
      if (queued) unsent.set(currentLesson, { game: queued, options })
      return isChange
    },
    /** Marks a game as one that the host already has. */
    skip: (game: GameState): GameState => (lastGame = game),
    leaveLesson(): void {
      currentLesson++
    },
    send,
    /** Turns retries on or off. Either way, a save that has failed is tried once more now. */
    setRetrying(isOn: boolean): void {
      canRetry = isOn
      if (failures > 0) send()
    },
    isSaved: () => failures === 0,
  }
}
