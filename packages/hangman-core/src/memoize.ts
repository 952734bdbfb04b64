/** Whether two arrays hold the same items in the same order. */
export const haveSameItems = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, index) => Object.is(item, b[index]))

/** Whether two values are the same as JSON. Inline props are new objects with every render. */
export function isSameJson(a: unknown, b: unknown): boolean {
  try {
    return a === b || JSON.stringify(a) === JSON.stringify(b)
  } catch {
    // A word's own fields may refer to each other.
    return false
  }
}

/**
 * Caches a function's last result for each object that is its first argument. The cache is keyed weakly, so games on
 * one page or server neither share it by accident nor keep it alive.
 */
export function memoize<Args extends [object, ...unknown[]], Value>(compute: (...args: Args) => Value) {
  const cache = new WeakMap<object, { args: Args; value: Value }>()
  return (...args: Args): Value => {
    let last = cache.get(args[0])
    if (!last || !haveSameItems(last.args, args)) {
      last = { args, value: compute(...args) }
      cache.set(args[0], last)
    }
    return last.value
  }
}
