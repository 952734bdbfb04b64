/** Whether two arrays hold the same items in the same order. */
export const haveSameItems = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, index) => Object.is(item, b[index]))

/** Compares two values by their JSON, because inline props are new objects on every render. */
export function isSameJson(a: unknown, b: unknown): boolean {
  try {
    return a === b || JSON.stringify(a) === JSON.stringify(b)
  } catch {
    // `JSON.stringify` throws if a word's custom fields are circular.
    return false
  }
}

/**
 * Caches a function's last result, separately for each first argument. The cache is a WeakMap, so games on one page or
 * server do not evict each other's results, and can be garbage-collected.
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
