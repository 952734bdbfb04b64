/**
 * What the other hangman packages need of the core. It is not for programs, and may change in any release.
 *
 * @packageDocumentation
 */
export { refuseOtherFiles } from './lists/1-decode/file-kind.js'
export { guessEncoding } from './lists/1-decode/guess-encoding.js'
