/** Whether two arrays hold the same items in the same order. */
export const haveSameItems = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index])

/** Wraps a function, so that it gives its last result again for as long as its arguments stay the same. */
export function rememberLast<Args extends unknown[], Value>(compute: (...args: Args) => Value) {
  let last: { args: Args; value: Value } | undefined
  return (...args: Args): Value => {
    if (!last || !haveSameItems(last.args, args)) last = { args, value: compute(...args) }
    return last.value
  }
}
