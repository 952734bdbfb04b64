/** A table from each item of one list to the item at the same place in another. A text is a list of its letters. */
export const pairs = (from: Iterable<string>, to: ArrayLike<string>): Record<string, string> =>
  Object.fromEntries(Array.from(from, (item, index) => [item, to[index]!]))
