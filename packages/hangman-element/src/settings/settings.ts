import type { HangmanProps } from 'hangman-react'
import type { HangmanSettings } from '../types.js'
import * as read from './readers.js'

/** The props of `<Hangman>` that are plain data. `READERS` does not compile unless it has a reader for each. */
type PlainProp = Exclude<
  keyof HangmanProps,
  keyof React.HTMLAttributes<HTMLElement> | `on${string}` | 'game' | 'reducer' | 'components'
>

const READERS = {
  words: read.readWords,
  shuffle: read.readFlag,
  seed: read.readName,
  rounds: read.readRounds,
  maxWrong: read.readNumber,
  alphabet: read.readAlphabet,
  locale: read.readLocale,
  labels: read.readLabels,
  timeLimitMs: read.readNumber,
  paused: read.readFlag,
  pauseWhenAway: read.readFlag,
  loading: read.readFlag,
  gameId: read.readName,
  storageKey: read.readText,
  storage: read.readStorage,
  initialSave: read.readSave,
  onSave: read.readOnSave,
  figure: read.oneOf('gallows', 'snowman', 'flower', 'balloons'),
  showHint: read.oneOf('always', 'on-request', 'never'),
  hintLang: read.readText,
  defaultOpen: read.readFlag,
  layout: read.oneOf('alphabetical', 'national'),
  letterCase: read.oneOf('upper', 'lower', 'as-written'),
  captureKeys: read.oneOf('focus', 'page', 'off'),
  speak: read.oneOf('after', 'clue'),
  allowSolve: read.readFlag,
  allowReveal: read.readFlag,
  confirmGiveUp: read.readFlag,
  showProgress: read.readFlag,
  waitForStart: read.readFlag,
  disabled: read.readFlag,
  showSummary: read.readFlag,
  sounds: read.readFlag,
  autoFocus: read.readFlag,
} satisfies { [Name in keyof HangmanSettings | PlainProp]-?: read.Reader<HangmanSettings[Name]> }

/** The name of a setting, as a property. */
export type SettingName = keyof typeof READERS

/** The valid settings that were set. */
export type Values = { [Name in SettingName]?: ReturnType<(typeof READERS)[Name]> }

export const SETTING_NAMES = Object.keys(READERS) as SettingName[]

const attributeOf = (name: string) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)

/** Maps each attribute to its setting's name. */
export const ATTRIBUTES = new Map(
  SETTING_NAMES.filter((name) => name !== 'storage' && name !== 'onSave').map((name) => [attributeOf(name), name]),
)

const QUOTED_LENGTH = 60
const SET_TOO_EARLY =
  'An object was turned into text, as React does if it renders the tag before this script has loaded. ' +
  'Import the script before rendering, or pass JSON.stringify(value), which React 18 always needs.'

function describe(name: SettingName, given: unknown): string {
  if (typeof given !== 'string') return `The property ${name} cannot be read.`
  return `${attributeOf(name)}="${given.length > QUOTED_LENGTH ? `${given.slice(0, QUOTED_LENGTH)}…` : given}" cannot be read.`
}

/** An element's settings, from attributes and properties. The one that was set last wins. */
export class Settings {
  values: Values = {}
  readonly #faults = new Map<SettingName, string>()

  /** A message for each invalid setting, saying how to fix it. */
  get faults(): string[] {
    return [...this.#faults.values()]
  }

  set(name: SettingName, given: unknown): void {
    const reader: read.Reader<unknown> = READERS[name]
    const isFlag = reader === read.readFlag
    // Frameworks unset a string by setting it to null, undefined or ''.
    const isUnset = given == null || (given === '' && !isFlag)
    // XHTML writes a flag as sounds="sounds".
    const isOwnName = isFlag && given === attributeOf(name)
    this.#faults.delete(name)
    try {
      if (typeof given === 'string' && given.includes('[object Object]')) throw new Error(SET_TOO_EARLY)
      this.values = { ...this.values, [name]: isUnset ? undefined : reader(isOwnName || given) }
    } catch (remedy) {
      this.#faults.set(name, `${describe(name, given)} ${(remedy as Error).message}`)
    }
  }
}
