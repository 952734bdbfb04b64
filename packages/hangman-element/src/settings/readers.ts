import type { Alphabet, GameOptions, GameSave, SaveStorage, WordInput, WordSource } from 'hangman-core'
import * as alphabets from 'hangman-core/alphabets'
import type { Labels, Locale } from 'hangman-react'

// Properties accept the same strings as attributes, because Vue and other frameworks set a property if it exists. These
// readers only check a value's type. The core validates the value itself.

/** Parses an attribute or property value. For an invalid value it throws an error that says how to fix it. */
export type Reader<Value> = (given: unknown) => Value

function refuse(remedy: string): never {
  throw new Error(remedy)
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

const isJson = (given: unknown): given is string => typeof given === 'string' && /^\s*[[{]/.test(given)

function fromJson(given: unknown): unknown {
  if (!isJson(given)) return given
  try {
    return JSON.parse(given)
  } catch {
    return refuse('That is not valid JSON. Put each text in double quotes, and the whole attribute in single ones.')
  }
}

/** An attribute that is present is true, unless it says "false". */
export const readFlag: Reader<boolean> = (given) => {
  if (given === true || given === '' || given === 'true') return true
  if (given === false || given === 'false') return false
  return refuse('Use "true" or "false", or the attribute with no value.')
}

const toNumber = (given: unknown) => (typeof given === 'string' || typeof given === 'number' ? Number(given) : NaN)

export const readNumber: Reader<number> = (given) =>
  Number.isNaN(toNumber(given)) ? refuse('Use a number.') : toNumber(given)

export const readRounds: Reader<number | 'all'> = (given) => {
  if (given === 'all') return given
  return Number.isNaN(toNumber(given)) ? refuse('Use a number, or "all".') : toNumber(given)
}

export const readText: Reader<string> = (given) => (typeof given === 'string' ? given : refuse('Use a text.'))

export const readName: Reader<string | number> = (given) =>
  typeof given === 'string' || typeof given === 'number' ? given : refuse('Use a text or a number.')

/** Creates a reader that accepts only the given values. */
export const oneOf =
  <const Value extends string>(...values: Value[]): Reader<Value> =>
  (given) =>
    values.find((value) => value === given) ?? refuse(`Use one of: ${values.join(', ')}.`)

export const readWords: Reader<readonly WordInput[] | WordSource> = (given) => {
  const words = fromJson(given)
  if (Array.isArray(words)) return words
  if (typeof words === 'function') return words as WordSource
  if (typeof words !== 'string') return refuse('Use words with commas between them, or an array.')
  return words.split(/[,،，、\n]/).flatMap((word) => word.trim() || [])
}

export const readAlphabet: Reader<Alphabet> = (given) => {
  const value = fromJson(given)
  if (isObject(value)) return value as unknown as Alphabet
  const { alphabetFor, ...named } = alphabets
  const found = Object.entries(named).find(([name]) => name === value)
  return found?.[1] ?? refuse(`Use { "lang", "letters" }, or one of: ${Object.keys(named).join(', ')}.`)
}

export const readLabels: Reader<Partial<Labels>> = (given) => {
  const labels = fromJson(given)
  if (isObject(labels) && Object.values(labels).every((label) => typeof (label ?? '') === 'string')) return labels
  return refuse('Give the labels as an object of texts, such as { "newWord": "Next" }.')
}

export const readLocale: Reader<Locale> = (given) => {
  const { lang, alphabet, labels = {} } = Object(fromJson(given))
  if (typeof lang !== 'string') return refuse('Use { "lang", "alphabet", "labels" }, or name a language with lang="…".')
  return { lang, alphabet: readAlphabet(alphabet), labels: readLabels(labels) }
}

export const readStorage: Reader<SaveStorage> = (given) => {
  const { getItem, setItem } = Object(given)
  if (typeof getItem === 'function' && typeof setItem === 'function') return given as SaveStorage
  return refuse('Use an object with getItem and setItem, such as sessionStorage.')
}

/** The core validates the save, and starts a new game if it is damaged. */
export const readSave: Reader<GameSave | null> = (given) => {
  const save = fromJson(given === 'null' ? null : given)
  if (save === null || isObject(save)) return save as GameSave | null
  return refuse('Use a save that onSave gave, as an object or as JSON.')
}

export const readOnSave: Reader<GameOptions['onSave']> = (given) =>
  typeof given === 'function' ? (given as GameOptions['onSave']) : refuse('Use a function.')
