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

/** The values that the platform should hold, in the order in which they are set. */
export type Values = ReadonlyMap<string, string>

const STATUS = 'cmi.core.lesson_status'

/** Another value that is valid and claims no more, for a name whose real value follows at once. */
function placeholderFor(name: string, value: string): string {
  if (name === STATUS) return value === 'completed' ? 'incomplete' : 'browsed'
  if (name === 'cmi.core.exit') return value ? '' : 'suspend'
  if (name === 'cmi.core.session_time') return value
  if (name === 'cmi.suspend_data') return `${value}.`
  if (name.startsWith('cmi.core.score.')) return Math.abs(Number(value) - 0.01).toFixed(2)
  if (name.endsWith('.type')) return 'performance'
  if (name.endsWith('.result')) return 'neutral'
  return value === '_' ? '-' : '_'
}

/** One visit's connection to a platform. */
export class Platform {
  readonly #api: Api
  /** The values of the commits that worked. */
  readonly #committed = new Map<string, string>()
  #hasFailed = false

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

  /** Sets the values and commits them, and says whether the platform took all of them. */
  #send(values: [string, string][]): boolean {
    let isTaken = true
    for (const [name, value] of values) {
      // A completed attempt takes no more values, so it stays open until all the others are in.
      if (name === STATUS && value === 'completed' && !isTaken) break
      isTaken = succeeds(() => this.#api.LMSSetValue(name, value)) && isTaken
    }
    return succeeds(() => this.#api.LMSCommit('')) && isTaken
  }

  /** Sends the values that have changed since the last commit that worked. */
  save(values: Values): 'sent' | 'refused' | 'offline' {
    const changed = [...values].filter(([name, value]) => this.#committed.get(name) !== value)
    // Moodle counts a value as sent before its request goes out, and sends it again only after it has changed.
    if (this.#hasFailed) this.#send(changed.map(([name, value]) => [name, placeholderFor(name, value)]))
    const isTaken = this.#send(changed)
    // Offline, Moodle answers "true" to a commit that it could not deliver.
    this.#hasFailed = !isTaken || !navigator.onLine
    for (const [name, value] of changed) {
      if (this.#hasFailed) this.#committed.delete(name)
      else this.#committed.set(name, value)
    }
    if (this.#hasFailed) return isTaken ? 'offline' : 'refused'
    return 'sent'
  }

  finish(): void {
    // Moodle would store an attempt that was only looked at as completed, with no grade.
    if (this.get(STATUS) !== 'not attempted') tryTo(() => this.#api.LMSFinish(''))
  }
}
