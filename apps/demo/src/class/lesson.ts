import { fromList, getView, hangmanReducer, type HangmanState, type HangmanView } from 'hangman-core'
import type { Move, WordInput } from 'hangman-core'
import { roundsOf, type Game } from '../link/game.js'
import type { Pass, Progress } from './progress.js'

/** How a pupil stands. */
export interface Standing {
  /** The finished rounds of the game itself, then those of each replay. */
  results: HangmanView[][]
  /** The round on screen; none once the pupil has gone on to the summary. */
  current?: HangmanState
  /** The number of rounds in the game, or in the replay that is under way. */
  rounds: number
}

/** The words of the rounds that were lost. */
export const lostWords = (results: readonly HangmanView[] = []): WordInput[] =>
  results.flatMap(({ status, answer }) => (status === 'lost' && answer ? [answer] : []))

const withLast = <Item>(items: readonly Item[], change: (last: Item) => Item) => [
  ...items.slice(0, -1),
  change(items.at(-1)!),
]

/** The rules of working through one link's words. Every step takes a pupil's progress, and gives the next. */
export function createLesson(game: Game) {
  const { alphabet, lives: maxWrong } = game
  const total = roundsOf(game)

  /** Plays the saved moves again. It stops at the first round that is not over, so damage cannot skip a word. */
  function standingOf({ seed, passes }: Progress): Standing {
    const results: HangmanView[][] = []
    let rounds = total
    for (const [number, pass] of passes.entries()) {
      const words = number === 0 ? game.words : lostWords(results.at(-1))
      if (words.length === 0) break
      const deal = fromList(words, { seed, shuffle: number === 0 && game.order === 'shuffled' })
      const finished: HangmanView[] = []
      let state: HangmanState | undefined
      results.push(finished)
      rounds = Math.min(total, words.length)
      for (const [index, moves] of pass.slice(0, rounds).entries()) {
        // A list deals at once; only a service gives a promise.
        const word = deal({ index, alphabet }) as WordInput
        state = moves.reduce(hangmanReducer, hangmanReducer(state, { type: 'newWord', word, alphabet, maxWrong }))
        const view = getView(state)
        if (view.answer) finished.push(view)
        if (!view.answer || index === pass.length - 1) return { results, current: state, rounds }
      }
    }
    return { results, rounds }
  }

  /** Changes the rounds that were reached in the pass on screen. */
  function step(progress: Progress, change: (reached: Pass, current: HangmanState) => Pass | false): Progress {
    const { results, current } = standingOf(progress)
    if (!current) return progress
    const passes = progress.passes.slice(0, results.length)
    const reached = passes.at(-1)!.slice(0, current.dealt)
    const rounds = change(reached, current)
    return rounds ? { ...progress, passes: withLast(passes, () => rounds) } : progress
  }

  return {
    standingOf,
    play: (progress: Progress, move: Move) =>
      step(progress, (reached, current) => {
        const next = hangmanReducer(current, move)
        return next !== current && withLast(reached, () => next.round!.moves)
      }),
    /** Leaves a finished round for the next. The place after the last one is the summary. */
    goOn: (progress: Progress) => step(progress, (reached, current) => !!getView(current).answer && [...reached, []]),
    replayLost(progress: Progress): Progress {
      const { results, current } = standingOf(progress)
      return current ? progress : { ...progress, passes: [...progress.passes.slice(0, results.length), [[]]] }
    },
  }
}
