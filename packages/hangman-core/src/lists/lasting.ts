/**
 * A tight copy of an array that is kept for each entry, and so mostly has one or two items. V8 learns that the arrays
 * from a literal last, and spares them two moves by the garbage collector, which it does not for those from a method.
 */
export function lasting<T>(items: readonly T[]): T[] {
  if (items.length === 1) return [items[0] as T]
  return items.length === 2 ? [items[0] as T, items[1] as T] : items.slice()
}
