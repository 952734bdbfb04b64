/** The choices of a menu, with the value of a link that has another. */
export const including = (values: number[], value: number): number[] =>
  [...new Set([...values, value])].sort((a, b) => a - b)
