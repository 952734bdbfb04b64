import { fromList, getView, hangmanReducer, initialState, type Action, type Move, type WordInput } from 'hangman-core'
import { assertRounds, hasPlayedAll, rulesOf } from './options.js'
import { createStore } from './store.js'
import type { HangmanGame, HangmanOptions } from './types.js'

type Actions = Pick<HangmanGame, 'guess' | 'solve' | 'reveal' | 'surrender' | 'newWord' | 'restart'>

const isPromise = (value: WordInput | Promise<WordInput>): value is Promise<WordInput> => Object(value).then
const isWord = (value: unknown): value is WordInput => !Object(value).preventDefault

/** Runs a game: it asks for words, applies the reducer, and calls back. It knows nothing of rendering. */
export function createSession(options: HangmanOptions) {
  const [subscribe, getSnapshot, sync, show, save, open, seed] = createStore(() => options.seed)
  const reduce = (action: Action) => (options.reducer ?? hangmanReducer)(sync().state, action)
  let sourceFailed = false

  const play = (move: Move) => {
    const { state: before, loading } = sync()
    const state = loading ? before : reduce(move)
    if (state === before) return
    const view = getView(state)
    save(state)
    options.onMove?.(view.moves.at(-1)!, view)
    if (view.answer) options.onRoundEnd?.(view)
  }

  /** @param quiet - Keeps an error that is already shown: a new one would render, and so deal, without end. */
  const deal = (word?: WordInput, quiet?: boolean) => {
    const { state, error } = sync()
    const { words } = options
    const rules = rulesOf(options)
    const loading = new AbortController()

    const fail = (thrown: unknown) => {
      sourceFailed = typeof words === 'function'
      if (quiet && error) return
      show({ state: sync().state, error: thrown instanceof Error ? thrown : new Error(String(thrown)) })
    }
    const land = (picked: WordInput) => {
      const next = reduce({ type: 'newWord', word: picked, ...rules })
      const left = next.losses > state.losses && reduce({ type: 'surrender' })
      save(left && hasPlayedAll(left, options) ? left : next)
      if (left) options.onRoundEnd?.(getView(left))
    }
    try {
      assertRounds(options)
      if (hasPlayedAll(state, options) || (word ?? words) == null) return
      const request = { index: state.dealt, alphabet: rules.alphabet, seed: seed(), signal: loading.signal }
      const picked = word ?? (typeof words === 'function' ? words : fromList(words!))(request)
      if (!isPromise(picked)) return land(picked)
      show({ state, loading })
      picked
        .then((arrived) => sync().loading === loading && land(arrived))
        .catch((thrown) => sync().loading === loading && fail(thrown))
    } catch (thrown) {
      fail(thrown)
    }
  }

  /** Opens the save, and deals the first word if there is one to deal. A source that failed waits for "Try again". */
  const start = (storageKey?: string) => {
    open(storageKey)
    const { state, loading, error } = sync()
    const { words } = options
    if (state.round) return
    if (typeof words !== 'function') {
      if (words?.length) deal(undefined, !sourceFailed)
    } else if (!loading && !(error && sourceFailed)) deal()
  }

  // Only a word that the server and the browser agree on can be dealt during render.
  if (Array.isArray(options.words) && (options.seed != null || options.words.length === 1)) start()

  const actions: Actions = {
    guess: (letter) => play({ type: 'guess', letter }),
    solve: (word) => play({ type: 'solve', word }),
    reveal: () => play({ type: 'reveal' }),
    surrender: () => play({ type: 'surrender' }),
    newWord: (word) => deal(isWord(word) ? word : undefined),
    restart: () => {
      sync()
      open(options.storageKey, true)
      save(initialState)
      start(options.storageKey)
    },
  }
  const setOptions = (latest: HangmanOptions) => void (options = latest)
  return [subscribe, getSnapshot, start, setOptions, actions] as const
}
