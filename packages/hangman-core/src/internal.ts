/**
 * Internals that the other hangman packages share. Do not import this entry: it may change in any release.
 *
 * @packageDocumentation
 */
export { refuseOtherFiles } from './lists/1-decode/file-kind.js'
export { guessEncoding } from './lists/1-decode/guess-encoding.js'
export { isPlaying, isRoundOver, isRunning, newGame, resultsOf, timeLeft, type GameState } from './game/game-state.js'
export { checkOptions, type Settings } from './game/options.js'
export { fromSave, toSave } from './game/save-format.js'
export { viewOf } from './game/snapshot.js'
export { updateGame, type GameEvent } from './game/update-game.js'
export * from './remote/protocol.js'
