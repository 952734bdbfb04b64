import { getView } from '../rules/view.js'
import { checkEntries } from './entries.js'
import { resultsOf, type GameState } from './game-state.js'
import { checkOptions } from './options.js'
import type { GameOptions } from './types.js'
import { reduce, type GameEvent } from './update-game.js'

/** Calls one of the app's callbacks. If it throws, the error is rethrown asynchronously, and the game continues. */
export function callSafely(callback: () => void): void {
  try {
    callback()
  } catch (thrown) {
    queueMicrotask(() => {
      throw thrown
    })
  }
}

/** Queues the host's callbacks until a change is complete, and then calls them in the order of their events. */
export function createCallbacks(getOptions: () => GameOptions) {
  const queue: ((options: GameOptions) => void)[] = []
  const reportedSkips = new Set<string>()
  let isFlushing = false

  return {
    /** Queues the callbacks for what one event has changed. */
    add(event: GameEvent, before: GameState, after: GameState): void {
      const options = getOptions()
      const [was, view] = [getView(before.state), getView(after.state)]
      const isDeal = event.type === 'deal' || event.type === 'replayLost'
      const isNewRound = isDeal && view.dealt !== was.dealt
      const move = view.moves.at(-1)
      if (move && !isDeal && view.moves.length !== was.moves.length) queue.push(({ onMove }) => onMove?.(move, view))

      const wasLeft = isNewRound && view.losses > was.losses
      const ended = wasLeft ? getView(reduce(before.state, { type: 'surrender' }, options)) : view
      const { answer } = ended
      if (answer && !was.answer) queue.push(({ onRoundEnd }) => onRoundEnd?.({ ...ended, answer }))
      if (isNewRound) queue.push(({ onRoundStart }) => onRoundStart?.(view))
      if (after.hasFinished && !before.hasFinished) {
        const results = resultsOf(after, options)
        queue.push(({ onFinish }) => onFinish?.(results))
      }
    },

    /** Queues `onSkip` for each unplayable entry that this game has not reported yet. */
    addSkips(): void {
      const options = getOptions()
      if (options.rounds !== 'all' || checkOptions(options)) return
      for (const { word, error, index } of checkEntries(options).skipped) {
        const key = `${index}:${error.message}`
        if (!reportedSkips.has(key)) queue.push(({ onSkip }) => onSkip?.(word, error))
        reportedSkips.add(key)
      }
    },
    forgetSkips: () => reportedSkips.clear(),

    push: (callback: () => void) => void queue.push(callback),
    clear(): void {
      queue.length = 0
    },
    flush(): void {
      // If a callback makes a move, that move's callbacks go to the end of the queue.
      if (isFlushing) return
      isFlushing = true
      while (queue.length > 0) callSafely(() => queue.shift()?.(getOptions()))
      isFlushing = false
    },
  }
}
