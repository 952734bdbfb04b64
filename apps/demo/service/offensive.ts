import { cuss } from 'cuss'

/** Whether a word is unfit for a classroom. */
export const isOffensive = (word: string): boolean => Object.hasOwn(cuss, word)
