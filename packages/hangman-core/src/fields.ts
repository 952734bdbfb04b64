/** An object from untrusted input. Its fields have not been validated. */
export type Fields = Record<string, unknown>

/** Copies an object's fields. Returns `{}` for any other value. */
export const fieldsOf = (value: unknown): Fields => (typeof value === 'object' ? { ...value } : {})

/** Parses JSON into an object. Returns `{}` if the JSON is invalid. */
export function parseFields(text: string): Fields {
  try {
    return fieldsOf(JSON.parse(text))
  } catch {
    return {}
  }
}

/** Whether a value is a safe integer, 0 or more. */
export const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0

/** Whether a value is a promise or another thenable. */
export const isPromise = (value: unknown): value is PromiseLike<unknown> => typeof Object(value).then === 'function'
