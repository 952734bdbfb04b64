import { checkRules, hangmanReducer } from '../rules/reducer.js'
import { getView } from '../rules/view.js'
import type { Alphabet, HangmanView } from '../types.js'
import { isFinished, resultsOf, roundsBegun, totalRounds, type GameState } from './game-state.js'
import { memoize } from '../memoize.js'
import { rulesOf, type Settings } from './options.js'
import type { GameSnapshot } from './types.js'

/** The view while there is no word. It already has the keys and lives to come, so that the layout does not jump. */
const idleView = memoize(({ state }: GameState, alphabet: Alphabet, maxWrong: number): HangmanView => {
  const rules = { alphabet, maxWrong }
  const { keys, lives } = getView(hangmanReducer(state, { type: 'newWord', word: alphabet.letters[0]!, ...rules }))
  return { ...getView(state), ...rules, keys, lives }
})

/** What a player may see of a game. */
export function viewOf(game: GameState, options: Settings): HangmanView {
  const { state } = game
  const rules = rulesOf(options)
  return state.round || checkRules(rules) ? getView(state) : idleView(game, rules.alphabet, rules.maxWrong)
}

/** The snapshot's fields that depend only on the state and the options. `createGame` adds the rest. */
export function snapshotOf(game: GameState, options: Settings): Omit<GameSnapshot, 'loading' | 'error' | 'saved'> {
  const { state, restarts, replacements, pass } = game
  const roundId = [options.storageKey, options.gameId, restarts + replacements, state.dealt].join(':')
  return {
    ...viewOf(game, options),
    current: state.round?.secret,
    roundId: state.round ? roundId : undefined,
    round: roundsBegun(game) || undefined,
    results: resultsOf(game, options),
    pass,
    totalRounds: totalRounds(game, options),
    finished: isFinished(game, options),
    paused: Boolean(options.paused),
    pauseWhenAway: options.pauseWhenAway,
    state,
  }
}

/** Whether two snapshots have the same value in every field. */
export const isSameSnapshot = (a: GameSnapshot, b: GameSnapshot): boolean =>
  Object.keys({ ...a, ...b }).every((name) => Reflect.get(a, name) === Reflect.get(b, name))
