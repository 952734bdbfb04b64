/** Zips two lists into an object of keys and values. A string counts as a list of its letters. */
export const pairs = (from: Iterable<string>, to: ArrayLike<string>): Record<string, string> =>
  Object.fromEntries(Array.from(from, (item, index) => [item, to[index]!]))
