/** What a SCORM 1.2 platform offers. Each call should answer with text, and some answer with a boolean. */
interface Api {
  LMSInitialize(nothing: ''): unknown
  LMSGetValue(name: string): unknown
  LMSSetValue(name: string, value: string): unknown
  LMSCommit(nothing: ''): unknown
  LMSFinish(nothing: ''): unknown
  LMSGetLastError(): unknown
}

/** The answer of a call, or nothing if it throws: a platform's fault must not stop the game. */
function tryTo<Answer>(call: () => Answer): Answer | undefined {
  try {
    return call()
  } catch {
    return undefined
  }
}

const succeeds = (call: () => unknown) => String(tryTo(call)) === 'true'

const framesFrom = (view: Window): Window[] =>
  view.parent && view.parent !== view ? [view, ...framesFrom(view.parent)] : [view]

/** The nearest frame's API, else the opener's. A frame of another origin throws when it is asked. */
function findApi(): Api | undefined {
  const opener: Window | undefined = tryTo(() => window.top?.opener)
  return [...framesFrom(window), ...(opener ? framesFrom(opener) : [])]
    .map((view) => tryTo((): Api | undefined => Reflect.get(view, 'API')))
    .find((api) => tryTo(() => typeof api?.LMSInitialize) === 'function')
}

/** One visit's connection to a platform. */
export class Platform {
  readonly #api: Api
  /** The values that were refused, in their order, to be offered again. */
  readonly #refused = new Map<string, string>()

  private constructor(api: Api) {
    this.#api = api
  }

  /** Connects to the platform around the page, if there is one. Whether that worked shows in the first `get`. */
  static open(): Platform | undefined {
    const api = findApi()
    // It answers "false" if it is still open from before a reload, too.
    tryTo(() => api?.LMSInitialize(''))
    return api && new Platform(api)
  }

  /** A value, or `undefined` if the platform refuses to give it. */
  get(name: string): string | undefined {
    const value = tryTo(() => this.#api.LMSGetValue(name))
    if (Number(tryTo(() => this.#api.LMSGetLastError())) !== 0) return undefined
    return typeof value === 'string' || typeof value === 'number' ? String(value) : ''
  }

  set(name: string, value: string): void {
    if (succeeds(() => this.#api.LMSSetValue(name, value))) this.#refused.delete(name)
    else this.#refused.set(name, value)
  }

  /** Has the values stored, and says whether all of them were. */
  commit(): boolean {
    for (const [name, value] of Array.from(this.#refused)) this.set(name, value)
    return succeeds(() => this.#api.LMSCommit('')) && this.#refused.size === 0
  }

  finish(): void {
    tryTo(() => this.#api.LMSFinish(''))
  }
}
