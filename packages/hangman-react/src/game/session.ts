import { fromList, getView, hangmanReducer, initialState, type Action, type Move, type WordInput } from 'hangman-core'
import { assertRounds, hasPlayedAll, rulesOf } from './options.js'
import { createStore } from './store.js'
import type { HangmanGame, HangmanOptions } from './types.js'

type Actions = Pick<HangmanGame, 'guess' | 'solve' | 'reveal' | 'surrender' | 'newWord' | 'restart'>

const isPromise = (value: WordInput | Promise<WordInput>): value is Promise<WordInput> => 'then' in Object(value)
const isWord = (value: unknown): value is WordInput => value != null && !('preventDefault' in Object(value))
const toError = (thrown: unknown) => (thrown instanceof Error ? thrown : new Error(String(thrown)))

/** Runs a game: it asks for words, applies the reducer, and calls back. It knows nothing of rendering. */
export function createSession(options: HangmanOptions) {
  const store = createStore(() => options.seed)
  const reduce = (action: Action) => (options.reducer ?? hangmanReducer)(store.get().state, action)
  let failedWords: HangmanOptions['words']

  function play(move: Move) {
    const before = store.sync()
    const state = before.request ? before.state : reduce(move)
    if (state === before.state) return
    store.commit(state)
    const view = getView(state)
    const made = view.moves.at(-1)
    if (made) options.onMove?.(made, view)
    if (view.status !== 'playing') options.onRoundEnd?.(view)
  }

  function begin(action: Action, fail: (thrown: unknown) => void) {
    let state
    try {
      state = reduce(action)
    } catch (thrown) {
      return fail(thrown)
    }
    const left = state.losses > store.get().state.losses && reduce({ type: 'surrender' })
    store.commit(left && hasPlayedAll(left, options) ? left : state)
    if (left) options.onRoundEnd?.(getView(left))
  }

  /** @param quiet - Keeps an error that is already shown: a new one would render, and so deal, without end. */
  function deal(word?: WordInput, quiet?: boolean) {
    const { state, error } = store.sync()
    const { words } = options
    if (state.round && hasPlayedAll(state, options)) return
    if (word === undefined && !words) return

    const rules = rulesOf(options)
    const request = new AbortController()
    const isLatest = () => store.sync().request === request
    const fail = (thrown: unknown) => {
      failedWords = words
      if (!(quiet && error)) store.show({ state, error: toError(thrown) })
    }
    let picked
    try {
      assertRounds(options)
      const ask = { index: state.dealt, alphabet: rules.alphabet, seed: store.seed(), signal: request.signal }
      picked = word ?? (typeof words === 'function' ? words : fromList(words ?? []))(ask)
    } catch (thrown) {
      return fail(thrown)
    }
    const land = (dealt: WordInput) => begin({ type: 'newWord', word: dealt, ...rules }, fail)
    if (!isPromise(picked)) return land(picked)
    store.show({ state, request })
    picked.then(
      (dealt) => isLatest() && land(dealt),
      (thrown) => isLatest() && fail(thrown),
    )
  }

  /** Deals the first word, if there is one to deal. A source that failed waits for "Try again". */
  function start() {
    const { state, request, error } = store.get()
    const { words } = options
    if (state.round) return
    if (typeof words !== 'function') {
      if (words?.length !== 0) deal(undefined, typeof failedWords !== 'function')
    } else if (!request && !(error && typeof failedWords === 'function')) deal()
  }

  // Only a word that the server and the browser agree on can be dealt during render.
  if (Array.isArray(options.words) && (options.seed != null || options.words.length === 1)) start()

  const actions: Actions = {
    guess: (letter) => play({ type: 'guess', letter }),
    solve: (word) => play({ type: 'solve', word }),
    reveal: () => play({ type: 'reveal' }),
    surrender: () => play({ type: 'surrender' }),
    newWord: (word) => deal(isWord(word) ? word : undefined),
    restart() {
      store.sync()
      store.clear()
      store.commit(initialState)
      start()
    },
  }
  return { store, actions, start, setOptions: (latest: HangmanOptions) => void (options = latest) }
}
