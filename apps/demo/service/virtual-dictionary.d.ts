declare module 'virtual:dictionary' {
  /** The word service's dictionary: lower-case English words, sorted. It is large, so import it on demand. */
  export const words: string[]
}
