/** An object from outside, whose fields are yet to be checked. */
export type Fields = Record<string, unknown>

/** The fields of a value that should be an object; none if it is not. */
export const fieldsOf = (value: unknown): Fields => (typeof value === 'object' ? { ...value } : {})

/** The fields of a JSON text; none if it is broken. */
export function parseFields(text: string): Fields {
  try {
    return fieldsOf(JSON.parse(text))
  } catch {
    return {}
  }
}

/** Whether a value is a whole number, 0 or more, that can still be added to. */
export const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0

/** Whether a value is a promise, or acts as one. */
export const isPromise = (value: unknown): value is PromiseLike<unknown> => typeof Object(value).then === 'function'
