/**
 * Live rooms for hangman. The server keeps the words, the clock and the results, and a player gets only a view.
 *
 * @packageDocumentation
 */
export { createHangmanServer } from './server.js'
export type { HangmanServer, ServerOptions } from './types.js'
