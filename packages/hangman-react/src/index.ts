/**
 * A game of hangman for React: one component, or a hook and its parts.
 *
 * @packageDocumentation
 */
'use client'

export { Board, type BoardProps } from './board/board.js'
export { ignoreSecondTaps } from './board/second-taps.js'
export type { ControlsProps } from './controls/controls-props.js'
export { Controls } from './controls/controls.js'
export { Balloons } from './figures/balloons.js'
export type { FigureProps } from './figures/figure.js'
export { Flower } from './figures/flower.js'
export { Snowman } from './figures/snowman.js'
export { Gallows, type GallowsProps } from './gallows/gallows.js'
export type { HangmanGame, HangmanOptions, RemoteHangmanGame } from './game/types.js'
export { useHangman } from './game/use-hangman.js'
export { Hangman, type HangmanProps } from './hangman/hangman.js'
export { Hint, type HintProps } from './hint/hint.js'
export { Keyboard, type KeyboardProps } from './keyboard/keyboard.js'
export type { Labels, Locale } from './locale.js'
export { MaskedWord, type MaskedWordProps } from './masked-word/masked-word.js'
export type { ButtonProps, Components, KeyProps } from './part/components.js'
export type { LanguageProps } from './part/language.js'
export type { PartProps } from './part/props.js'
export { Progress, type ProgressProps } from './progress/progress.js'
export { Score, type ScoreProps } from './score/score.js'
export { Speak, type SpeakProps } from './speak/speak.js'
export { Summary, type SummaryProps } from './summary/summary.js'
export { Timer, type TimerProps } from './timer/timer.js'
