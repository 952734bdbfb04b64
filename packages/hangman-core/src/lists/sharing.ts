const MAX_SHARED = 1000

/**
 * Makes a function give the very same result whenever a text comes again, as the keys of JSON do, and the entries of
 * a file that has millions. It gives up once the texts prove to be varied, since looking them up then only costs time.
 */
export function sharing<T>(make: (text: string) => T): (text: string) => T {
  const made = new Map<string, T>()
  return (text) => {
    if (made.size === MAX_SHARED) return make(text)
    const result = made.get(text) ?? make(text)
    made.set(text, result)
    return result
  }
}
