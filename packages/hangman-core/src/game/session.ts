import { hangmanReducer } from '../rules/reducer.js'
import { getView } from '../rules/view.js'
import type { Action, HangmanState, Move, WordInput } from '../types.js'
import { createCallbackQueue } from './callbacks.js'
import { createDealer, playsEachOnce } from './dealer.js'
import { checkOptions, hasFixedOrder, rulesOf } from './options.js'
import { hasBegun, lostIn, newStanding, playedInPass, resultsOf, type Standing } from './standing.js'
import type { GameOptions } from './types.js'

/** Runs a change to the game at a later time, such as the arrival of a word. */
type Act = (change: () => void) => void

const isPromise = (value: unknown): value is Promise<WordInput> => typeof Object(value).then === 'function'

/** Whatever a source throws, as an Error. Many clients reject with a plain `{ status, message }`. */
function toError(thrown: unknown): Error {
  if (thrown instanceof Error) return thrown
  const { message = typeof thrown === 'object' ? 'The word source failed.' : thrown } = Object(thrown)
  return new Error(String(message), { cause: thrown })
}

/** The course of a game: moves, words, passes, and the callbacks that they are due. It knows no storage and no timer. */
export class Session {
  standing = newStanding()
  /** Only a game that is started asks a source for words. */
  isStarted = false
  /** The request for a word, while it is on its way. */
  request: AbortController | undefined
  /** Why the last word could not be dealt. */
  failure: { error: Error; isFromSource: boolean } | undefined
  readonly callbacks = createCallbackQueue()
  readonly #dealer = createDealer()
  readonly #reportedSkips = new Set<string>()
  /** A word was wanted from the source while the game was not started. */
  #isWordOwed = false
  readonly #act: Act

  constructor(
    public options: GameOptions,
    act: Act,
  ) {
    this.#act = act
  }

  totalRounds(): number | undefined {
    return this.#dealer.totalRounds(this.standing, this.options)
  }

  isFinished(): boolean {
    return Boolean(getView(this.standing.state).answer) && this.#hasPlayedAll()
  }

  start(): void {
    this.isStarted = true
    if (this.#isWordOwed) this.deal()
    this.dealFirst()
  }

  stop(): void {
    const isWordOwed = this.#isWordOwed || Boolean(this.request)
    this.#cancelRequest()
    this.isStarted = false
    this.#isWordOwed = isWordOwed
  }

  /** Takes a new standing. That ends any request and any failure, so the latest always wins. */
  moveTo(standing: Standing): void {
    this.#cancelRequest()
    this.failure = undefined
    this.standing = standing
  }

  /** Takes other options. A lesson that they cut short is finished by that. */
  setOptions(options: GameOptions): void {
    const wasUnfinished = this.totalRounds() !== undefined && !this.isFinished()
    this.options = options
    if (wasUnfinished && this.isFinished()) this.#finish()
  }

  /** Goes back to before the first word. */
  reset(): void {
    this.moveTo(newStanding(this.standing.restarts + 1))
    this.#reportedSkips.clear()
  }

  restart(): void {
    this.reset()
    this.dealFirst()
  }

  play(move: Move): void {
    if (this.request || this.options.paused) return
    const before = getView(this.standing.state)
    const state = this.#reduce(move)
    if (state === this.standing.state) return
    this.moveTo({ ...this.standing, state })

    const view = getView(state)
    const made = view.moves.at(-1)
    if (made && view.moves.length !== before.moves.length) this.callbacks.add(() => this.options.onMove?.(made, view))
    if (view.answer && !before.answer) this.#endRound()
  }

  /** Deals this word, or else the next one. A word that cannot be dealt is a failure, and costs nothing. */
  deal(word?: WordInput): void {
    const { standing, options } = this
    if (this.#hasPlayedAll() || (options.paused && hasBegun(standing))) return
    if (word === undefined && options.words == null && standing.pass === 0) return
    const isUntouched = getView(standing.state).status === 'playing' && !hasBegun(standing)
    if (word === undefined && isUntouched && playsEachOnce(standing, options)) return this.moveTo(standing)

    this.#cancelRequest()
    const error = checkOptions(options)
    if (error) return this.#fail(error)
    if (word === undefined) this.#dealNext()
    else this.#begin(word)
  }

  /** Deals if there is no round yet. A source that failed waits for "Try again", or every render would ask it. */
  dealFirst(): void {
    if (this.isStarted) this.#reportSkips()
    else if (!hasFixedOrder(this.options)) return
    const isSource = typeof this.options.words === 'function'
    if (isSource && (this.request || this.failure?.isFromSource)) return
    if (!this.standing.state.round) this.deal()
  }

  replayLost(): void {
    if (!this.isFinished()) return
    const { pass } = this.standing
    const [word] = lostIn(pass, resultsOf(this.standing, this.options))
    if (word) this.#begin(word, { pass: pass + 1 })
  }

  #reduce(action: Action): HangmanState {
    return (this.options.reducer ?? hangmanReducer)(this.standing.state, action)
  }

  #hasPlayedAll(): boolean {
    return playedInPass(this.standing, this.options) >= (this.totalRounds() ?? Infinity)
  }

  #cancelRequest(): void {
    this.request?.abort()
    this.request = undefined
    this.#isWordOwed = false
  }

  #dealNext(): void {
    const isFromSource = typeof this.options.words === 'function' && this.standing.pass === 0
    if (isFromSource && !this.isStarted) {
      this.#isWordOwed = true
      return
    }
    const request = new AbortController()
    const ifStillWanted = (change: () => void) =>
      this.#act(() => {
        if (this.request !== request) return
        this.request = undefined
        change()
      })

    try {
      const word = this.#dealer.next(this.standing, this.options, request.signal)
      if (!isPromise(word)) return this.#begin(word, { isFromSource })
      this.request = request
      this.failure = undefined
      word.then(
        (arrived) => ifStillWanted(() => this.#begin(arrived, { isFromSource })),
        (thrown) => ifStillWanted(() => this.#fail(thrown, isFromSource)),
      )
    } catch (thrown) {
      this.#fail(thrown, isFromSource)
    }
  }

  #begin(word: WordInput, { pass = this.standing.pass, isFromSource = false } = {}): void {
    try {
      const state = this.#reduce({ type: 'newWord', word, ...rulesOf(this.options) })
      if (state.losses > this.standing.state.losses) {
        // The rules counted the round that is left as lost, so it gets its result and its callbacks.
        this.moveTo({ ...this.standing, state: this.#reduce({ type: 'surrender' }) })
        this.#endRound()
        if (this.#hasPlayedAll()) return
      }
      this.moveTo({ ...this.standing, state, pass, earlier: resultsOf(this.standing, this.options), clock: undefined })
      this.callbacks.add(() => this.options.onRoundStart?.(getView(state)))
    } catch (thrown) {
      this.#fail(thrown, isFromSource)
    }
  }

  #endRound(): void {
    const view = getView(this.standing.state)
    this.callbacks.add(() => this.options.onRoundEnd?.(view))
    if (this.#hasPlayedAll()) this.#finish()
  }

  #finish(): void {
    const results = resultsOf(this.standing, this.options)
    this.callbacks.add(() => this.options.onFinish?.(results))
  }

  #fail(thrown: unknown, isFromSource = false): void {
    const error = toError(thrown)
    const last = this.failure?.error
    // Bad options are tried again with every render, so a new error for the same fault would render without end.
    const isRepeat = !isFromSource && last?.message === error.message
    this.failure = { error: isRepeat ? last : error, isFromSource }
  }

  #reportSkips(): void {
    if (checkOptions(this.options)) return
    for (const { word, error, index } of this.#dealer.skipped(this.options)) {
      const name = `${index}:${error.message}`
      if (!this.#reportedSkips.has(name)) this.callbacks.add(() => this.options.onSkip?.(word, error))
      this.#reportedSkips.add(name)
    }
  }
}
