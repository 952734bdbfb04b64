import { checkRules, hangmanReducer, type Rules } from '../rules/reducer.js'
import { getView } from '../rules/view.js'
import type { HangmanState, HangmanView } from '../types.js'
import { rulesOf } from './options.js'
import { rememberLast } from './remember.js'
import type { Session } from './session.js'
import { resultsOf } from './standing.js'
import type { GameSnapshot } from './types.js'

/** The view before the first word. It already has the keys and lives to come, so that nothing jumps. */
function idleView(state: HangmanState, rulesText: string): HangmanView {
  const rules: Rules = JSON.parse(rulesText)
  const { keys, lives } = getView(
    hangmanReducer(state, { type: 'newWord', word: rules.alphabet.letters[0]!, ...rules }),
  )
  return { ...getView(state), ...rules, keys, lives }
}

function haveSameFields(a: object, b: object): boolean {
  const names = Object.keys({ ...a, ...b })
  return names.every((name) => Reflect.get(a, name) === Reflect.get(b, name))
}

/** Makes the function that takes a game's snapshots. It gives the last one again if nothing has changed. */
export function createSnapshots() {
  const idle = rememberLast(idleView)
  let last: GameSnapshot | undefined

  function viewOf(state: HangmanState, rules: Rules): HangmanView {
    // The rules go as text, to be compared by value: an inline alphabet is a new object with every render.
    return state.round || checkRules(rules) ? getView(state) : idle(state, JSON.stringify(rules))
  }

  return (session: Session, saved: boolean): GameSnapshot => {
    const { standing, options } = session
    const { state, restarts, pass } = standing
    const view = viewOf(state, rulesOf(options))
    const snapshot: GameSnapshot = {
      ...view,
      current: state.round?.secret,
      roundId: state.round ? [options.storageKey, options.gameId, restarts, state.dealt].join(':') : undefined,
      results: resultsOf(standing, options),
      pass,
      totalRounds: session.totalRounds(),
      finished: session.isFinished(),
      loading: Boolean(session.request),
      error: session.failure?.error,
      saved,
      paused: Boolean(options.paused),
      state,
    }
    if (!last || !haveSameFields(last, snapshot)) last = snapshot
    return last
  }
}
